import { useEffect, useState } from "preact/hooks";
import { defineTexts, useTexts } from "../shell/texts";
import "./Countdown.css";

const TICK_MS = 100;
const URGENT_SECONDS = 5;

const texts = defineTexts({
  es: {
    left: (seconds: number) => (seconds === 1 ? "Queda 1 segundo" : `Quedan ${seconds} segundos`),
  },
  en: { left: (seconds: number) => (seconds === 1 ? "1 second left" : `${seconds} seconds left`) },
});

interface Timing {
  /** Server epoch milliseconds. */
  deadline: number | null;
  serverNow(): number;
  /** While paused, the time that was left. It overrides the deadline. */
  frozenMs?: number | null | undefined;
}

export function useRemainingMs({ deadline, serverNow, frozenMs }: Timing): number {
  const [, redraw] = useState({});
  const remaining = Math.max(0, frozenMs ?? (deadline === null ? 0 : deadline - serverNow()));
  const running = frozenMs == null && remaining > 0;
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => redraw({}), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  return remaining;
}

/** Sized by the surrounding font. */
export function Countdown(
  props: Timing & { totalMs: number; variant?: "ring" | "number" | "bar" },
) {
  const { totalMs, variant = "ring" } = props;
  const t = useTexts(texts);
  const remaining = Math.min(totalMs, useRemainingMs(props));
  const seconds = Math.ceil(remaining / 1000);
  const share = totalMs > 0 ? remaining / totalMs : 0;
  const urgent = seconds <= URGENT_SECONDS && share < 0.5;
  return (
    <div
      class={`countdown countdown-${variant}`}
      role="timer"
      aria-label={t.left(seconds)}
      data-urgent={urgent}
    >
      {variant === "ring" && (
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <circle cx="20" cy="20" r="18" />
          <circle
            cx="20"
            cy="20"
            r="18"
            pathLength={100}
            style={{ strokeDashoffset: `${100 - share * 100}px` }}
          />
        </svg>
      )}
      {variant === "bar" ? (
        <span style={{ transform: `scaleX(${share})` }} />
      ) : (
        <span key={seconds} class={urgent || variant === "number" ? "numeric pop" : "numeric"}>
          {seconds}
        </span>
      )}
    </div>
  );
}
