import { playSound } from "@web/brand/sounds";
import { minutes } from "@web/engine/LevelPicker";
import { useTexts } from "@web/shell/texts";
import { useEffect, useState } from "preact/hooks";
import { texts } from "../texts";
import type { GameProps, JigsawProps } from "../view";
import "./tally.css";

const REDRAW_MS = 200;
const URGENT_SECONDS = 5;

/** Pieces and time: beside the board, and again in the result, which has room for `both` times. */
export function Tally({ both, ...props }: JigsawProps & { both?: boolean }) {
  const { play, jigsaw } = props;
  const { look, left_ms } = play.view;
  const t = useTexts(texts);
  const placed = jigsaw.cells.filter(Boolean).length;
  return (
    <dl
      class="puzzle-tally"
      style={{ "--counter": look.counter_colour, "--timer": look.timer_colour }}
    >
      <div>
        <dt>{t.pieces}</dt>
        <dd class="display numeric puzzle-count">
          <span key={placed} class="pop">
            {placed}
          </span>
          <small>/{jigsaw.cells.length}</small>
        </dd>
      </div>
      {both && left_ms !== null && (
        <div>
          <dt>{t.time}</dt>
          <dd class="display numeric">{minutes(Math.floor(play.elapsed_ms / 1000))}</dd>
        </div>
      )}
      <Clock {...props} label={both && left_ms !== null ? t.timeLeft : t.time} />
    </dl>
  );
}

function secondsOn({ play, serverNow }: GameProps): number {
  if (play.ending) return Math.floor((play.view.left_ms ?? play.elapsed_ms) / 1000);
  if (play.deadline) return Math.max(0, Math.ceil((play.deadline - serverNow()) / 1000));
  return Math.floor((play.elapsed_ms + Math.max(0, serverNow() - play.now)) / 1000);
}

/** Counts down to the server's deadline, which a penalty moves, or else up. */
function Clock({ label, ...props }: GameProps & { label: string }) {
  const { ending, deadline } = props.play;
  const [, redraw] = useState({});
  const seconds = secondsOn(props);
  const urgent = deadline !== null && seconds <= URGENT_SECONDS;
  useEffect(() => {
    if (ending) return;
    const timer = setInterval(() => redraw({}), REDRAW_MS);
    return () => clearInterval(timer);
  }, [ending]);
  useEffect(() => {
    if (urgent && seconds) playSound("tick");
  }, [urgent, seconds]);
  return (
    <div data-urgent={urgent}>
      <dt>{label}</dt>
      <dd class="display numeric">
        <span role="timer">{minutes(seconds)}</span>
      </dd>
    </div>
  );
}
