import { IconButton } from "@web/kit/Button";
import { useTexts } from "@web/shell/texts";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { texts } from "../texts";
import { ResultCard } from "./ResultCard";
import type { ScreenProps } from "./watched";

/** Thanks, and every question's live chart, beginning with the one just answered. */
export function End({ play, seen }: ScreenProps) {
  const t = useTexts(texts);
  const { past, messages } = play.view;
  const [at, setAt] = useState(past.length - 1);
  const turn = (by: number) => () => setAt((at + by + past.length) % past.length);
  const shown = past[at];
  return (
    <div class="poll-screen poll-end">
      <header class="rise">
        <h1>{past.some(({ answered }) => answered) ? t.thanks : t.timeUp}</h1>
        {play.points > 0 && <p class="activity-earned display">+{t.points(play.points)}</p>}
        {messages.closing && <p dir="auto">{messages.closing}</p>}
      </header>
      {past.length > 1 && (
        <div class="poll-progress">
          <IconButton
            variant="secondary"
            icon={ChevronLeft}
            label={t.previousChart}
            onClick={turn(-1)}
          />
          <p class="eyebrow" aria-live="polite">
            {t.place(at + 1, past.length)}
          </p>
          <IconButton
            variant="secondary"
            icon={ChevronRight}
            label={t.nextChart}
            onClick={turn(1)}
          />
        </div>
      )}
      {shown && <ResultCard seen={seen} past={shown} />}
    </div>
  );
}
