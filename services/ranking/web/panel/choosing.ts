/** The filters as staff have left them, made into a choice that the server accepts. */

import type { Choice, Overview } from "../shapes";

export type Offers = Pick<
  Overview,
  "general" | "rounds" | "groups" | "teams" | "games" | "activities" | "seasons"
>;

/** In place of a season: the stage's, until it was frozen. */
export const FROZEN = "frozen";

/** Drops what is half chosen or no longer exists. Without a general ranking, names its stand-in. */
export function settled(wanted: Choice, offers: Offers): Choice {
  const among = (value: string | null | undefined, offered: readonly string[]) =>
    value && offered.includes(value) ? value : undefined;
  const games = offers.games.map(({ game }) => game);
  const chosenGames = games.filter((game) => wanted.game?.includes(game));
  const choice: Choice = {
    round: among(wanted.round, offers.rounds),
    game: chosenGames.length ? chosenGames : undefined,
    activity_id: among(
      wanted.activity_id,
      offers.activities.map(({ id }) => id),
    ),
    day: wanted.day || undefined,
    season: wanted.day
      ? undefined
      : among(wanted.season, ["all", FROZEN, ...offers.seasons.map(({ id }) => id)]),
    team: among(wanted.team, offers.teams),
    group: among(wanted.group, offers.groups),
    ...(wanted.field && wanted.value && { field: wanted.field, value: wanted.value }),
  };
  if (!offers.general && !choice.round && !choice.game && !choice.activity_id) {
    if (offers.rounds.length) choice.round = offers.rounds[0];
    else if (games.length) choice.game = games.slice(0, 1);
  }
  return Object.fromEntries(Object.entries(choice).filter(([, value]) => value !== undefined));
}
