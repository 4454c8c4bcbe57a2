import { Result } from "@web/engine/Result";
import { useTexts } from "@web/shell/texts";
import { texts } from "../texts";
import { addressOf, type GameProps } from "../view";
import { Tally } from "./Tally";
import "./screens.css";

export function End(props: GameProps) {
  const { points, view } = props.play;
  const t = useTexts(texts);
  // A jigsaw has no turns to run out of.
  const ending = props.play.ending as "completed" | "timed_out" | "gave_up";
  if (!view.jigsaw) return null;
  return (
    <Result
      picture={
        <img class="puzzle-whole pop" src={addressOf(view.jigsaw.picture)} alt={t.picture} />
      }
      title={view.messages[ending] || t[ending]}
      points={points}
      closing={view.messages.closing}
    >
      <Tally {...props} jigsaw={view.jigsaw} both />
    </Result>
  );
}
