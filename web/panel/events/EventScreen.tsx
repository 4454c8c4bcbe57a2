/** Everything under one event's address: its tabs, and its activities' pages. */

import { Shapes } from "lucide-preact";
import { Badge } from "../../kit/marks";
import { dataOf } from "../../shell/api";
import { useLoad } from "../../shell/requests";
import { defineTexts, useTexts, useTitle } from "../../shell/texts";
import { ActivityScreen } from "../activities/ActivityScreen";
import { PanelContext, usePanel } from "../context";
import { Deferred } from "../Deferred";
import { eventAddress, hub, ofEvent } from "../hub";
import { Awaited, isGone, Missing } from "../Missing";
import type { Entry, EventTabProps, PanelEvent } from "../manifest";
import { shownTo, useAdditions } from "../manifests";
import { TabLinks } from "../TabLinks";
import { useFresh } from "../useFresh";
import { EventActions } from "./EventActions";
import { Overview } from "./Overview";
import { RehearsalNotice } from "./Rehearsal";

const texts = defineTexts({
  es: { tabs: "Secciones del evento", inactive: "Desactivado" },
  en: { tabs: "Event sections", inactive: "Deactivated" },
});

const OVERVIEW: Entry<EventTabProps> = {
  slug: "",
  title: { es: "Actividades", en: "Activities" },
  icon: Shapes,
  role: "viewer",
  order: -1,
  load: async () => ({ default: Overview }),
};

interface EventScreenProps {
  eventId: string;
  /** The address's segments after the event. */
  below: string[];
  /** The sidebar's copy, shown until the latest arrives. */
  listed: PanelEvent | undefined;
  onChange(): void;
}

export function EventScreen({ eventId, below, listed, onChange }: EventScreenProps) {
  const { staff } = usePanel();
  const { games } = useAdditions();
  const [slug = "", activityId, tab = ""] = below;
  const latest = useFresh(
    () => dataOf(hub(staff).GET("/api/v1/hub/events/{event_id}", ofEvent(eventId))),
    [slug],
  );
  const event = latest.data ?? listed;
  if (!event || isGone(latest.problem)) return <Awaited {...latest} />;

  const place = { staff, organisationId: event.organisation_id, event };
  const props = { ...place, onEventChange: () => Promise.all([latest.reload(), onChange()]) };
  const game = games.find((one) => one.slug === slug);
  return (
    <PanelContext.Provider value={place}>
      {game && activityId ? (
        <ActivityScreen key={activityId} place={props} game={game} id={activityId} tab={tab} />
      ) : (
        <EventPage {...props} tab={slug} />
      )}
    </PanelContext.Provider>
  );
}

function EventPage({ tab, ...props }: EventTabProps & { tab: string }) {
  const t = useTexts(texts);
  const { event, staff } = props;
  const { eventTabs } = useAdditions();
  useTitle(event.name);
  const tabs = shownTo(staff, [OVERVIEW, ...eventTabs]);
  const open = tabs.find(({ slug }) => slug === tab);
  return (
    <div class="panel-page">
      <header class="stack">
        <div class="panel-head event-head">
          <div class="panel-title">
            <h1 title={event.name}>{event.name}</h1>
            {!event.active && <Badge>{t.inactive}</Badge>}
          </div>
          <EventActions {...props} />
        </div>
        <RehearsalNotice {...props} />
        <TabLinks label={t.tabs} base={eventAddress(event.id)} tabs={tabs} current={tab} />
      </header>
      {open === OVERVIEW && <Notices {...props} />}
      {open ? (
        <Deferred key={`${tab} ${event.epoch}`} load={open.load} props={props} />
      ) : (
        <Missing />
      )}
    </div>
  );
}

/** Quietly, since most of the time there is nothing to tell. */
function Notices(props: EventTabProps) {
  const { eventNotices } = useAdditions();
  const { data } = useLoad(() => Promise.all(eventNotices.map((load) => load())), []);
  return (
    <>
      {data?.map(({ default: Notice }, at) => (
        <Notice key={at} {...props} />
      ))}
    </>
  );
}
