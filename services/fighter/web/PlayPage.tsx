import { ActivityPage } from "@web/engine/ActivityPage";
import type { PageProps } from "@web/shell/manifest";
import { Art } from "./Art";
import { ActivityId } from "./activityId";
import { End } from "./menu/End";
import { Menu } from "./menu/Menu";
import type { Action, View } from "./view";

/** Long enough to read who won. */
const linger = () => 1500;

export default function PlayPage({ params, query }: PageProps<"id">) {
  return (
    <ActivityId.Provider value={params.id}>
      <ActivityPage<View, Action>
        game="fighter"
        id={params.id}
        query={query}
        Board={Menu}
        End={End}
        Art={Art}
        linger={linger}
        wide
      />
    </ActivityId.Provider>
  );
}
