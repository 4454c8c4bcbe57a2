/** An activity's heading and tabs, around its editor or whichever tab is open. */

import { ChartColumn, ChevronLeft, Pencil, Share2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { defineTexts, useTexts, useTitle } from "../../shell/texts";
import { Deferred } from "../Deferred";
import { RehearsalBadge } from "../events/Rehearsal";
import { eventAddress } from "../hub";
import { Missing } from "../Missing";
import type { ActivityTabProps, Entry, EventTabProps } from "../manifest";
import { activityTabsOf, type Game, shownTo } from "../manifests";
import { TabLinks } from "../TabLinks";
import type { Activity } from "./api";
import { GameMark } from "./GameMark";
import { StateBadges, stateOf } from "./states";

const texts = defineTexts({
  es: { tabs: "Secciones de la actividad" },
  en: { tabs: "Activity sections" },
});

const EDITOR = { slug: "", title: { es: "Editar", en: "Edit" }, icon: Pencil };
const TABS: Entry<ActivityTabProps>[] = [
  {
    slug: "results",
    title: { es: "Resultados", en: "Results" },
    icon: ChartColumn,
    role: "viewer",
    order: 50,
    load: () => import("../../results/ResultsTab"),
  },
  {
    slug: "share",
    title: { es: "Compartir", en: "Share" },
    icon: Share2,
    role: "editor",
    order: 60,
    load: () => import("../../engine/ShareTab"),
  },
];

export interface ActivityScreenProps {
  place: EventTabProps;
  game: Game;
  id: string;
  tab: string;
}

interface FrameProps extends ActivityScreenProps {
  activity: Activity;
  actions?: ComponentChildren;
  editor?: ComponentChildren;
}

export function ActivityFrame({ place, game, tab, activity, actions, editor }: FrameProps) {
  const t = useTexts(texts);
  const { event, staff } = place;
  useTitle(activity.title);
  const tabs = shownTo(staff, [...TABS, ...activityTabsOf(game.slug)]);
  const open = tabs.find(({ slug }) => slug === tab);
  const props = { ...place, game: game.slug, activity };
  return (
    <div class="activity-screen">
      <header class="activity-top">
        <div class="activity-heading">
          <GameMark game={game} />
          <div>
            <a class="activity-back" href={eventAddress(event.id)}>
              <ChevronLeft aria-hidden />
              <span class="truncate">{event.name}</span>
            </a>
            <div class="activity-name">
              <h1 class="truncate">{activity.title}</h1>
              <StateBadges activity={activity} state={stateOf(activity)} />
              <RehearsalBadge event={event} />
            </div>
          </div>
        </div>
        {actions}
        <TabLinks
          label={t.tabs}
          base={eventAddress(event.id, game.slug, activity.id)}
          tabs={editor ? [EDITOR, ...tabs] : tabs}
          current={tab}
        />
      </header>
      {open ? (
        <div class="panel-page">
          <Deferred key={tab} load={open.load} props={props} />
        </div>
      ) : (
        (!tab && editor) || <Missing />
      )}
    </div>
  );
}
