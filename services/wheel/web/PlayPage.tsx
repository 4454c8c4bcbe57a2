import { ActivityPage } from "@web/engine/ActivityPage";
import { FinishAfterResult } from "@web/engine/Finish";
import { Alert } from "@web/kit/Alert";
import { Loading } from "@web/kit/Spinner";
import { currentKiosk } from "@web/shell/kiosk";
import type { PageProps } from "@web/shell/manifest";
import { useTexts } from "@web/shell/texts";
import { Board } from "./play/Board";
import { End } from "./play/End";
import { PlaceContext } from "./play/place";
import { Scene } from "./play/Scene";
import { texts } from "./texts";
import { useDisplay } from "./useDisplay";
import type { Action, View } from "./view";

export default function PlayPage({ params: { id }, query }: PageProps<"id">) {
  const t = useTexts(texts);
  // A kiosk shows its cover for hours, while prizes run out and staff publish others.
  const display = useDisplay(id, query, currentKiosk() !== null);
  const opening = {
    picture: display ? (
      <Scene {...display} mood={display.closed ? "closed" : "still"} />
    ) : (
      <Loading />
    ),
    startLabel: t.spin,
    obstacle: display?.closed && (
      <>
        <Alert tone="info">{display.wheel.messages.sold_out || t.soldOut}</Alert>
        {currentKiosk() && <FinishAfterResult />}
      </>
    ),
  };
  return (
    <PlaceContext.Provider value={{ id, display }}>
      <div class="wheel-page">
        <ActivityPage<View, Action>
          game="wheel"
          id={id}
          query={query}
          opening={opening}
          Board={Board}
          End={End}
          linger={() => null}
          hidesRunningPoints
          fill
        />
      </div>
    </PlaceContext.Provider>
  );
}
