import { CountUp } from "@web/kit/CountUp";
import { useTexts } from "@web/shell/texts";
import { addressOf } from "../deck";
import { texts } from "../texts";
import type { GameProps } from "../view";
import { Tally } from "./Tally";
import "./end.css";

const EMBLEMS = { completed: "crown", timed_out: "clock", out_of_turns: "turtle" };

export function End(props: GameProps) {
  const { points, view } = props.play;
  const t = useTexts(texts);
  // Nobody can give up this game.
  const ending = props.play.ending as keyof typeof EMBLEMS;
  return (
    <div class="memory-end">
      <img class="pop" src={addressOf(EMBLEMS[ending])} alt="" />
      <h1 dir="auto">{view.messages[ending] || t[ending]}</h1>
      <p>
        <b class="display">
          <CountUp value={points} from={0} />
        </b>{" "}
        {t.points}
      </p>
      <Tally {...props} />
      {view.messages.closing && (
        <p class="memory-closing" dir="auto">
          {view.messages.closing}
        </p>
      )}
    </div>
  );
}
