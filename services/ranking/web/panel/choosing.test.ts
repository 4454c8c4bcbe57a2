import { expect, test } from "vitest";
import { type Offers, settled } from "./choosing";

const game = (game: string) => ({ game, outside: true, repeats: "sum", counted: true }) as const;
const OFFERS: Offers = {
  general: true,
  rounds: ["Final"],
  groups: ["VIP"],
  teams: ["Norte"],
  games: [game("darts"), game("golf")],
  activities: [],
  seasons: [],
};

test("what has been removed since it was chosen is dropped, and the rest is kept", () => {
  const wanted = { round: "Gone", game: ["golf", "chess"], season: "old", team: "Norte" };
  expect(settled(wanted, OFFERS)).toEqual({ game: ["golf"], team: "Norte" });
});

test("a field filters only once it has a value", () => {
  expect(settled({ field: "Sede" }, OFFERS)).toEqual({});
  expect(settled({ field: "Sede", value: "Cali" }, OFFERS)).toEqual({
    field: "Sede",
    value: "Cali",
  });
});

test("a day takes the season's place", () => {
  expect(settled({ day: "2031-05-04", season: "all" }, OFFERS)).toEqual({ day: "2031-05-04" });
});

test("without a general ranking, the first round stands in, or else the first game", () => {
  expect(settled({}, { ...OFFERS, general: false })).toEqual({ round: "Final" });
  expect(settled({}, { ...OFFERS, general: false, rounds: [] })).toEqual({ game: ["darts"] });
});
