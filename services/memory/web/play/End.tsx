import { Result } from "@web/engine/Result";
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
    <Result
      picture={<img class="memory-emblem pop" src={addressOf(EMBLEMS[ending])} alt="" />}
      title={view.messages[ending] || t[ending]}
      points={points}
      closing={view.messages.closing}
    >
      <Tally {...props} />
    </Result>
  );
}
