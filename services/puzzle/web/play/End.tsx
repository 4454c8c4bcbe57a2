import { CountUp } from "@web/kit/CountUp";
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
    <div class="puzzle-end">
      <img class="puzzle-whole pop" src={addressOf(view.jigsaw.picture)} alt={t.picture} />
      <h1 dir="auto">{view.messages[ending] || t[ending]}</h1>
      <p>
        <b class="display">
          <CountUp value={points} from={0} />
        </b>{" "}
        {t.points}
      </p>
      <Tally {...props} jigsaw={view.jigsaw} both />
      {view.messages.closing && (
        <p class="puzzle-closing" dir="auto">
          {view.messages.closing}
        </p>
      )}
    </div>
  );
}
