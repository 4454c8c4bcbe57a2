import { playSound } from "@web/brand/sounds";
import { useTexts } from "@web/shell/texts";
import { Contrast, TimerOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { words } from "../words";
import { texts } from "./texts";
import "./round.css";

export interface NoticeProps {
  tone: "hint" | "plain" | "right" | "partial" | "wrong" | "late";
  /** A verdict and "late" have their own. */
  title?: string;
  icon?: ComponentChildren;
  detail?: string;
}

const SOUNDS = { right: "right", partial: "right", wrong: "wrong", late: "time_up" } as const;

/** The line above a question's controls: what to do, or how it went. */
export function Notice(props: NoticeProps) {
  const { tone, detail } = props;
  const t = useTexts(texts);
  const w = useTexts(words);
  useEffect(() => {
    if (tone !== "hint" && tone !== "plain") playSound(SOUNDS[tone]);
  }, [tone]);
  const { icon, title } = {
    hint: props,
    plain: props,
    right: { icon: "✅", title: t.right },
    partial: { icon: <Contrast aria-hidden />, title: t.partial },
    wrong: { icon: "❌", title: t.wrong },
    late: { icon: <TimerOff aria-hidden />, title: w.timeUp },
  }[tone];
  return (
    <div class="trivia-notice" role="status" data-tone={tone}>
      {icon && (
        <span key={title} class="trivia-notice-icon pop">
          {icon}
        </span>
      )}
      <p>
        <b class="display">{title}</b> <span>{detail}</span>
      </p>
    </div>
  );
}
