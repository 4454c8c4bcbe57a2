/** What the services add to the panel. */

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

export const pages = all.flatMap((one) => one.pages ?? []);
export const eventTabs = all.flatMap((one) => one.eventTabs ?? []);
export const eventNotices = all.flatMap((one) => one.eventNotice ?? []);
export const activityTabsOf = (game: string) => manifests.get(game)?.activityTabs ?? [];
export const editorFor = (widget: string) =>
  all.find((one) => one.editors?.[widget])?.editors?.[widget];

export function shownTo<T extends Pick<Entry<never>, "role" | "order">>(
  staff: StaffSession,
  entries: readonly T[],
): T[] {
  return entries.filter(({ role }) => holds(staff, role)).sort((a, b) => a.order - b.order);
}
