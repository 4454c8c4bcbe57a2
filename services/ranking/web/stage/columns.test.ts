import { expect, test } from "vitest";
import { columnsOf } from "./columns";

test("a game that gave nothing has no column, and bonuses come last", () => {
  const rows = [{ breakdown_points: { a: 1, b: 0, c: 9 }, extra_points: 50 }];

  expect(columnsOf(rows).map(({ of }) => of)).toEqual([{ game: "c" }, { game: "a" }, "extras"]);
});

test("with too many games the least share a column, and the row still adds up", () => {
  const row = { breakdown_points: { a: 1, b: 2, c: 3, d: 4, e: 5, f: 6, g: 7 }, extra_points: -1 };

  expect(columnsOf([row]).map((column) => column.points(row))).toEqual([7, 6, 5, 4, 3, 2]);
});
