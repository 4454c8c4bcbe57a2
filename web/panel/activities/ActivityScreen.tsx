import { Problem } from "../../shell/problem";
import { useLoad } from "../../shell/requests";
import { EditedActivity } from "../editor/EditedActivity";
import { Awaited } from "../Missing";
import { holds } from "../staff";
import { ActivityFrame, type ActivityScreenProps } from "./ActivityFrame";
import { activitiesApi } from "./api";

export function ActivityScreen(props: ActivityScreenProps) {
  const edits = holds(props.place.staff, "editor");
  return edits ? <EditedActivity {...props} /> : <ViewedActivity {...props} />;
}

/** A viewer may not read the settings, which hold the answers; the card says enough. */
function ViewedActivity(props: ActivityScreenProps) {
  const { place, game, id, tab } = props;
  const card = useLoad(async () => {
    const { cards } = await activitiesApi(place.staff, game.slug).cards(place.event.id);
    const found = cards.find((one) => one.id === id);
    if (!found) throw new Problem(404, "activity_not_found", "");
    return found;
  }, []);
  if (!card.data) return <Awaited {...card} />;
  return <ActivityFrame {...props} tab={tab || "results"} activity={card.data} />;
}
