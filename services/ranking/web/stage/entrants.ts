import { currentLanguage } from "@web/shell/texts";
import { dayName, gameName, seasonName } from "../names";
import type { StageFrame, Standing } from "../shapes";
import { texts } from "../texts";
import type { Parts } from "./columns";

/** A person or a team, as the stage draws either. */
export interface Entrant extends Partial<Pick<Standing, "avatar" | "badges" | "progress">>, Parts {
  id: string;
  position: number;
  name: string;
  /** A person's team, or a team's size. */
  note: string | null;
  points: number;
  timeMs?: number | null;
}

export function entrantsOf(frame: StageFrame): Entrant[] {
  const t = texts[currentLanguage()];
  if (frame.show === "teams") {
    return frame.teams.map(({ team, position, members, total_points }) => ({
      id: team,
      position,
      name: team,
      note: t.members(members),
      points: total_points,
    }));
  }
  return frame.rows.map((row) => ({
    ...row,
    id: row.participant_id,
    name: row.name || t.unnamed,
    note: row.team,
    points: row.total_points,
    timeMs: row.total_time_ms,
  }));
}

/** What tells this board from the event's general one. */
export function scopeOf(frame: StageFrame): string[] {
  const t = texts[currentLanguage()];
  const { season, day, round, activity, games, team, group } = frame;
  return [
    frame.show === "teams" && frame.mode === "podium" && t.teams,
    frame.end === "last" && frame.mode !== "podium" && t.lastPlaces,
    round,
    activity,
    games.map(gameName).join(" + "),
    team,
    group,
    day ? dayName(day) : season && season.kind !== "event" && seasonName(season),
  ].filter((part): part is string => Boolean(part));
}
