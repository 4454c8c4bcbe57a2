import { playSound } from "@web/brand/sounds";
import { minutes } from "@web/engine/LevelPicker";
import { useTexts } from "@web/shell/texts";
import { useEffect, useState } from "preact/hooks";
import { texts } from "../texts";
import type { GameProps } from "../view";
import "./tally.css";

const REDRAW_MS = 200;
const URGENT_SECONDS = 5;

/** Pairs, turns and time: above the board, and again in the result. */
export function Tally(props: GameProps) {
  const { view } = props.play;
  const t = useTexts(texts);
  return (
    <dl class="memory-tally">
      <Count label={t.pairs} value={view.matched.length / 2} of={view.cards.length / 2} />
      <Count label={t.turns} value={view.turns} of={view.level?.turns} />
      {view.timer && <Clock {...props} />}
    </dl>
  );
}

function Count({ label, value, of }: { label: string; value: number; of?: number | null }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd class="display numeric">
        {value}
        {of && <small>/{of}</small>}
      </dd>
    </div>
  );
}

/** Counts down to a limit, or else up. Once the play is over it shows the time taken. */
function Clock({ play, serverNow }: GameProps) {
  const t = useTexts(texts);
  const [, redraw] = useState({});
  const elapsed = play.elapsed_ms + (play.ending ? 0 : Math.max(0, serverNow() - play.now));
  const limit = play.ending ? null : play.view.level?.seconds;
  const spent = Math.floor(elapsed / 1000);
  const seconds = limit ? Math.max(0, limit - spent) : spent;
  const urgent = Boolean(limit) && seconds <= URGENT_SECONDS;
  useEffect(() => {
    if (play.ending) return;
    const timer = setInterval(() => redraw({}), REDRAW_MS);
    return () => clearInterval(timer);
  }, [play.ending]);
  useEffect(() => {
    if (urgent && seconds) playSound("tick");
  }, [urgent, seconds]);
  return (
    <div data-urgent={urgent}>
      <dt>{t.time}</dt>
      <dd class="display numeric">
        <span role="timer">{minutes(seconds)}</span>
      </dd>
    </div>
  );
}
