import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { useAction } from "@web/shell/requests";
import { useTexts } from "@web/shell/texts";
import { texts } from "../texts";
import type { GameProps } from "../view";

export function Board({ play: { view }, act }: GameProps) {
  const t = useTexts(texts);
  const { run, busy, problem } = useAction(act);
  return (
    <div class="stack">
      {view.pips && <h1>{t.rolled(view.pips)}</h1>}
      <Button size="large" disabled={busy} onClick={() => run({ type: "roll" })}>
        {t.roll(view.rolls_left)}
      </Button>
      <Button variant="secondary" disabled={busy} onClick={() => run({ type: "keep" })}>
        {t.keep}
      </Button>
      <Alert>{problem?.detail}</Alert>
    </div>
  );
}
