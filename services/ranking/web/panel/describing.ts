import type { ExportQuery } from "@web/results/files";
import { currentLanguage } from "@web/shell/texts";
import { dayName, gameName, seasonName } from "../names";
import type { Choice, Overview } from "../shapes";
import { texts } from "../texts";
import { FROZEN } from "./choosing";

/** A choice as a heading, and the filters that narrow it, for the screen and for pictures. */
export function describe(choice: Choice, overview: Overview): { title: string; filters: string[] } {
  const t = texts[currentLanguage()];
  const activity = overview.activities.find(({ id }) => id === choice.activity_id);
  const season = choice.season
    ? overview.seasons.find(({ id }) => id === choice.season)
    : overview.season;
  const period = () => {
    if (choice.day) return dayName(choice.day);
    if (choice.season === FROZEN) return t.untilFrozen;
    if (activity || overview.seasons.length < 2) return undefined;
    return season ? seasonName(season, overview.timezone) : t.wholeEvent;
  };
  const filters = [
    period(),
    choice.team,
    choice.group,
    choice.field && `${choice.field}: ${choice.value}`,
  ];
  return {
    title: activity?.title ?? choice.round ?? choice.game?.map(gameName).join(" + ") ?? t.general,
    filters: filters.filter((part): part is string => Boolean(part)),
  };
}

/** As an export's address takes it. */
export const queryOf = (choice: Choice) => choice as ExportQuery;
