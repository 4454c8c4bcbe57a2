import { playSound } from "@web/brand/sounds";
import { CountUp } from "@web/kit/CountUp";
import { confetti } from "@web/kit/confetti";
import { useTexts } from "@web/shell/texts";
import { Flag, TimerOff, Trophy } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { words } from "../words";
import { type RunProps, writeSeconds } from "./run";
import { texts } from "./texts";

export function End({ play }: RunProps) {
  const t = useTexts(texts);
  const w = useTexts(words);
  const { display, messages, right, total } = play.view;
  const late = play.ending === "timed_out";
  const wentWell = !late && right * 2 >= total;
  useEffect(() => {
    if (!wentWell) return;
    playSound("win");
    confetti();
  }, []);
  const figures = [
    { shown: display.show_score, name: t.score, value: <CountUp value={play.points} from={0} /> },
    { shown: display.show_right, name: t.right, value: t.outOf(right, total) },
    {
      shown: display.show_time,
      name: t.time,
      value: writeSeconds(Math.round(play.elapsed_ms / 1000)),
    },
  ].filter(({ shown }) => shown);
  const Icon = late ? TimerOff : wentWell ? Trophy : Flag;
  return (
    <section class="trivia-end rise">
      <span class="trivia-end-icon pop">
        <Icon aria-hidden />
      </span>
      <h1>{late ? w.timeUp : t.completed}</h1>
      {messages.closing && <p dir="auto">{messages.closing}</p>}
      {figures.length > 0 && (
        <dl>
          {figures.map(({ name, value }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd class="display">{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}
