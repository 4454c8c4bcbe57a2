/** What the services add to the panel. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { services } from "../shell/services";
import type { Entry, PanelManifest, StaffSession } from "./manifest";
import { holds } from "./staff";

const found = import.meta.glob<PanelManifest>("../../services/*/web/panel.ts", {
  eager: true,
  import: "default",
});
const manifests = new Map(Object.entries(found).map(([file, one]) => [file.split("/")[3], one]));
const all = [...manifests.values()];

export const games = services.flatMap(({ name, game }) => (game ? { ...game, slug: name } : []));
export type Game = (typeof games)[number];

const placeOf = ({ slug }: Game) => manifests.get(slug)?.order ?? Number.MAX_SAFE_INTEGER;

/** The build holds every service's screens, but an installation may run only some. */
export function additionsOf(running: readonly string[]) {
  const own = running.flatMap((name) => manifests.get(name) ?? []);
  return {
    games: games
      .filter(({ slug }) => running.includes(slug))
      .sort((a, b) => placeOf(a) - placeOf(b)),
    pages: own.flatMap((one) => one.pages ?? []),
    eventTabs: own.flatMap((one) => one.eventTabs ?? []),
    eventNotices: own.flatMap((one) => one.eventNotice ?? []),
  };
}

export const AdditionsContext = createContext(additionsOf([]));
export const useAdditions = () => useContext(AdditionsContext);

export const activityTabsOf = (game: string) => manifests.get(game)?.activityTabs ?? [];
export const editorFor = (widget: string) =>
  all.find((one) => one.editors?.[widget])?.editors?.[widget];

export function shownTo<T extends Pick<Entry<never>, "role" | "order">>(
  staff: StaffSession,
  entries: readonly T[],
): T[] {
  return entries.filter(({ role }) => holds(staff, role)).sort((a, b) => a.order - b.order);
}
