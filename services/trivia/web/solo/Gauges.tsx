import { playSound } from "@web/brand/sounds";
import { Countdown, useRemainingMs } from "@web/kit/Countdown";
import { useTexts } from "@web/shell/texts";
import { Timer } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../words";
import { type RunProps, writeSeconds } from "./run";
import { texts } from "./texts";

const RING_UP_TO_MS = 99_000;
const TICKING_SECONDS = 5;

/** How far along the run is, and how much time is left. */
export function Gauges(props: RunProps) {
  const t = useTexts(texts);
  const w = useTexts(words);
  const { display, index, total, marked, limit_ms } = props.play.view;
  const done = index + (marked ? 1 : 0);
  return (
    <div class="trivia-progress trivia-gauges">
      {display.progress === "bar" ? (
        <div
          class="trivia-advance"
          role="progressbar"
          aria-label={t.progress}
          aria-valuemin={0}
          aria-valuemax={total}
          aria-valuenow={done}
          aria-valuetext={w.progress(index, total)}
        >
          <span style={{ width: `${(100 * done) / total}%` }} />
        </div>
      ) : (
        <span class="eyebrow">{w.progress(index, total)}</span>
      )}
      {limit_ms !== null && <TimeLeft {...props} totalMs={limit_ms} />}
    </div>
  );
}

function TimeLeft({ play, serverNow, totalMs }: RunProps & { totalMs: number }) {
  const t = useTexts(texts);
  const { deadline, view } = play;
  // An answered question has no deadline: its clock stays where it stopped.
  const last = useRef<number | null>(null);
  const timing = { deadline, serverNow, frozenMs: deadline === null ? last.current : null };
  const remaining = Math.min(totalMs, useRemainingMs(timing));
  if (deadline !== null) last.current = remaining;
  const seconds = Math.ceil(remaining / 1000);
  // Nothing may sound over a question that is listened to.
  const audible = deadline !== null && (view.question.media?.type ?? "image") === "image";
  useEffect(() => {
    if (audible && seconds > 0 && seconds <= TICKING_SECONDS) playSound("tick");
  }, [seconds]);
  if (last.current === null) return null;
  const bar = view.display.timer_style === "bar";
  if (!bar && totalMs <= RING_UP_TO_MS) return <Countdown {...timing} totalMs={totalMs} />;
  const time = writeSeconds(seconds);
  return (
    <div class="trivia-time" data-bar={bar}>
      <Timer aria-hidden />
      {bar ? (
        <Countdown {...timing} totalMs={totalMs} variant="bar" />
      ) : (
        <b class="display numeric" role="timer" aria-label={t.left(time)}>
          {time}
        </b>
      )}
    </div>
  );
}
