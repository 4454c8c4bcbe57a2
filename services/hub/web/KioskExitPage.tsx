import { Button, LinkButton } from "@web/kit/Button";
import { KIOSK_PAGE, leaveKiosk } from "@web/shell/kiosk";
import { navigate } from "@web/shell/router";
import { useTexts, useTitle } from "@web/shell/texts";
import { Entrance } from "./Entrance";
import { kioskTexts } from "./kioskTexts";

/** Leaving needs no password: nothing of staff's or of a visitor's is left to find. */
export default function KioskExitPage() {
  const t = useTexts(kioskTexts);
  useTitle(t.isKiosk);
  function leave(): void {
    leaveKiosk();
    navigate("/panel", { replace: true });
  }
  return (
    <Entrance heading={<h1 class="entrance-event">{t.isKiosk}</h1>}>
      <div class="card paper stack">
        <p class="muted">{t.leaveAdvice}</p>
        <LinkButton size="large" block href={KIOSK_PAGE}>
          {t.back}
        </LinkButton>
        <Button variant="secondary" block onClick={leave}>
          {t.leave}
        </Button>
      </div>
    </Entrance>
  );
}
