import { BackToEvent } from "@web/engine/Frame";
import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { preloadQuestion } from "@web/questions/kinds";
import { useAction } from "@web/shell/requests";
import { identityFor } from "@web/shell/session";
import { useTexts } from "@web/shell/texts";
import { Play } from "lucide-preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { texts } from "../texts";
import type { GameProps } from "../view";
import { OwnWinsButton } from "./Claims";
import { Gate } from "./Gate";
import { Outcome, Reserved } from "./Outcome";
import { PlaceContext } from "./place";
import { Scene } from "./Scene";
import { useSpin } from "./useSpin";

/** Long enough to see where the pointer is before a dialog covers it. */
const PAUSE_MS = 700;

export function Board(props: GameProps) {
  const { play, act, fresh } = props;
  const { wheel, landing, phase, upcoming, asking } = play.view;
  const t = useTexts(texts);
  const { display } = useContext(PlaceContext);
  const { spinning, setSpinning, ...parts } = useSpin(wheel, landing?.angle);
  const [seen, setSeen] = useState(landing !== null);
  const spin = useAction(async () => {
    setSpinning(true);
    await act({ type: "spin" }).catch((refusal) => {
      setSpinning(false);
      throw refusal;
    });
  });
  useLayoutEffect(() => {
    if (fresh && !landing) spin.run();
  }, []);
  useEffect(() => {
    if (upcoming) preloadQuestion(upcoming.kind, upcoming.medium);
  }, [upcoming?.kind]);
  const rested = landing !== null && !spinning;
  useEffect(() => {
    const timer = rested ? setTimeout(() => setSeen(true), PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [rested]);

  if (asking && seen) return <Gate {...props} asking={asking} />;
  const refusal = landing ? null : spin.problem;
  const underWay = spinning || landing !== null;
  return (
    <div class="wheel-board">
      <Scene
        {...parts}
        wheel={wheel}
        unavailable={landing?.unavailable ?? display?.unavailable ?? []}
        mood={spinning ? "spinning" : refusal ? "closed" : "still"}
      />
      <div class="wheel-actions">
        <Alert tone="info">
          {(refusal?.code === "sold_out" && wheel.messages.sold_out) || refusal?.detail}
        </Alert>
        <Button
          size="large"
          block
          icon={Play}
          variant={refusal ? "secondary" : "primary"}
          disabled={underWay}
          onClick={() => spin.run()}
        >
          {spinning ? t.spinning : t.spin}
        </Button>
        {refusal && !props.preview && display && (
          <div class="wheel-ways">
            <OwnWinsButton {...props} />
            <BackToEvent identity={identityFor(display.event_id)} />
          </div>
        )}
      </div>
      {seen && (phase === "reserved" ? <Reserved {...props} /> : <Outcome {...props} />)}
    </div>
  );
}
