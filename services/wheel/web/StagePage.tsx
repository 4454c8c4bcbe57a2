import { ActivityRanking } from "@web/engine/ActivityRanking";
import { ActivityStage } from "@web/engine/ActivityStage";
import { Loading } from "@web/kit/Spinner";
import type { PageProps } from "@web/shell/manifest";
import { tokenFor } from "@web/shell/session";
import { useTexts } from "@web/shell/texts";
import { PrizeList } from "./PrizeList";
import { texts } from "./texts";
import { useDisplay } from "./useDisplay";
import { WheelArt } from "./WheelArt";

export default function StagePage({ params: { id }, query }: PageProps<"id">) {
  return (
    <ActivityStage game="wheel" id={id} query={query}>
      <Showcase id={id} query={query} />
    </ActivityStage>
  );
}

function Showcase({ id, query }: { id: string; query: URLSearchParams }) {
  const t = useTexts(texts);
  const display = useDisplay(id, query, true);
  if (!display) return <Loading />;
  const { wheel, closed } = display;
  return (
    <div class="wheel-stage">
      <WheelArt {...display} mood={closed ? "closed" : "idle"} />
      <div class="wheel-stage-side">
        <p dir="auto">{closed ? wheel.messages.sold_out || t.soldOut : wheel.instructions}</p>
        <PrizeList {...display} unattended />
        <ActivityRanking
          game="wheel"
          activityId={id}
          eventId={display.event_id}
          token={tokenFor(`stage:${id}`)}
          variant="stage"
          sample={query.get("preview") === "1"}
        />
      </div>
    </div>
  );
}
