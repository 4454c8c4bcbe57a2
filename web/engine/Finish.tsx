/** How a visitor leaves a kiosk for the next one. */

import { Check, LogOut } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, IconButton } from "../kit/Button";
import { noteTouch, useKiosk } from "../shell/kiosk";
import { useObservable } from "../shell/observable";
import { useTexts } from "../shell/texts";
import { endVisit, kioskTexts, secondsLeft, showingResult } from "./kioskVisit";

/** For a page's header. Nothing, outside a kiosk. */
export function FinishTool() {
  const t = useTexts(kioskTexts);
  return useKiosk() && <IconButton icon={LogOut} label={t.finish} onClick={endVisit} />;
}

/** Under a result, which gets less patience than a game. */
export function FinishAfterResult() {
  const t = useTexts(kioskTexts);
  const left = useObservable(secondsLeft);
  useLayoutEffect(() => {
    noteTouch();
    showingResult.set(true);
    return () => showingResult.set(false);
  }, []);
  return (
    <>
      <Button size="large" block icon={Check} onClick={endVisit}>
        {t.finish}
      </Button>
      <p class="muted activity-attempts" role="timer">
        {left !== null && t.clearing(left)}
      </p>
    </>
  );
}
