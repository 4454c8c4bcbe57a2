/** Games, days and seasons, as people call them. */

import { gameNamed } from "@web/engine/addresses";
import { formatMoment } from "@web/panel/zones";
import { currentLanguage } from "@web/shell/texts";
import type { Overview, Season } from "./shapes";
import { texts } from "./texts";

/** An outside game goes by the name that it posts. */
export const gameName = (game: string) => gameNamed(game)?.name[currentLanguage()] ?? game;

/** The day is already the event's own, so no zone may move it. */
export const dayName = (day: string) =>
  new Date(`${day}T00:00Z`).toLocaleDateString(currentLanguage(), {
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });

/** With the zone, a reset is told from another of the same day by its hour. */
export function seasonName({ name, kind, day, starts_at }: Season, zone?: string): string {
  const language = currentLanguage();
  if (name) return name;
  const when =
    kind === "reset" && starts_at && zone
      ? formatMoment(starts_at, zone, language)
      : day && dayName(day);
  return texts[language].seasons[when ? kind : "event"](when ?? "");
}

/** The current season is "", so that whoever chose it moves on with it. */
export function seasonOptions({ season, seasons, timezone }: Overview) {
  const t = texts[currentLanguage()];
  const others = seasons.filter(({ id }) => id !== season.id);
  if (!others.length) return [{ value: "", label: seasonName(season, timezone) }];
  return [
    { value: "", label: t.current(seasonName(season, timezone)) },
    ...others.map((each) => ({ value: each.id, label: seasonName(each, timezone) })),
    { value: "all", label: t.wholeEvent },
  ];
}
