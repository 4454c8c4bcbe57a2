import { Result } from "@web/engine/Result";
import { useTexts } from "@web/shell/texts";
import { texts } from "../texts";
import type { GameProps } from "../view";

export function End({ play: { ending, points, view } }: GameProps) {
  const t = useTexts(texts);
  const title = ending === "completed" && view.pips ? t.rolled(view.pips) : t.timedOut;
  return <Result title={title} points={points} />;
}
