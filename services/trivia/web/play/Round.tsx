import { Countdown, useRemainingMs } from "@web/kit/Countdown";
import { Spinner } from "@web/kit/Spinner";
import { kindOf } from "@web/questions/kinds";
import { formatNumber, useTexts } from "@web/shell/texts";
import { Ban, CheckCheck, Pause, TimerOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { isVoided, type RoomFrame, timingOf } from "../room";
import { words } from "../words";
import { texts } from "./texts";
import { type PlayerChannel, useAnswer } from "./useAnswer";

interface Notice {
  tone: "hint" | "plain" | "right" | "wrong";
  title: string;
  icon?: ComponentChildren;
  detail?: string;
}

/** One question, from its opening to its reveal. Mounted anew for each. */
export function Round(props: { frame: RoomFrame; playerId: string; channel: PlayerChannel }) {
  const { frame, channel } = props;
  const t = useTexts(texts);
  const w = useTexts(words);
  const { give, receipt, sending, refusal } = useAnswer(frame, props.playerId, channel);
  const timing = timingOf(frame, channel.serverNow);
  const expired = useRemainingMs(timing) === 0;
  const closed = frame.phase !== "question" || expired || refusal === "too_late";

  // A score that is older than this question tells of the one before.
  const firstVersion = useRef(frame.version).current;
  const { me } = channel.frames;
  const score = frame.reveal && me && me.version >= firstVersion ? me : null;
  const outcome = score?.outcome;
  const verdict = outcome?.verdict ?? receipt?.verdict;

  function standing(): string {
    if (!score || !outcome) return frame.reveal ? "" : t.waitForOthers;
    const parts = [
      outcome.points > 0 && `+${formatNumber(outcome.points)} pts`,
      score.streak > 1 && t.streak(score.streak),
      score.place && t.place(score.place, frame.players),
    ];
    return parts.filter(Boolean).join(" · ");
  }

  function notice(): Notice {
    const plain = (icon: ComponentChildren, title: string, detail = ""): Notice => ({
      tone: "plain",
      icon,
      title,
      detail,
    });
    if (isVoided(frame)) return plain(<Ban aria-hidden />, w.voided, t.notCounted);
    if (verdict === "right")
      return { tone: verdict, icon: "✅", title: t.right, detail: standing() };
    if (verdict === "wrong")
      return { tone: verdict, icon: "❌", title: t.wrong, detail: standing() };
    if (!outcome && (receipt || refusal === "already_answered")) {
      return plain(<CheckCheck aria-hidden />, t.received, t.waitForClose);
    }
    if (!outcome && sending) return plain(<Spinner />, t.sending);
    if (closed) return plain(<TimerOff aria-hidden />, w.timeUp, t.unanswered);
    if (frame.paused) return plain(<Pause aria-hidden />, w.paused, w.pausedBy[frame.paused]);
    return { tone: "hint", title: t.choose };
  }

  if (!frame.question) return null;
  const { Answering } = kindOf(frame.question);
  const { tone, icon, title, detail } = notice();
  return (
    <div class="trivia-round">
      <div class="trivia-progress">
        <span class="eyebrow">
          {frame.paused && title !== w.paused ? w.paused : w.progress(frame.index, frame.total)}
        </span>
        {(!frame.reveal || frame.rules.pace === "automatic") && (
          <Countdown {...timing} variant={frame.reveal ? "bar" : "ring"} />
        )}
      </div>
      <Answering
        question={frame.question}
        value={(outcome ?? receipt ?? sending)?.value ?? null}
        locked={closed || frame.paused !== null || refusal !== null}
        answerKey={frame.reveal?.key ?? null}
        onAnswer={give}
      >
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
      </Answering>
    </div>
  );
}
