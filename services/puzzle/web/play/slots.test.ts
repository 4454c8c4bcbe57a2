import { expect, test } from "vitest";
import { layOut, park, tidy } from "./slots";

test("gaps are filled from the end only while there is more than a page", () => {
  expect(tidy([0, null, 2, 3, 4, null], 3)).toEqual([0, 4, 2, 3]);
  expect(tidy([null, null, 2, 3], 3)).toEqual([3, null, 2]);
});

test("parking loses no piece, and puts no two in one slot", () => {
  expect(park([0, 1, 2], 0, 2)).toEqual([2, 1, 0]);
  expect(park([0, 1], 0, 3)).toEqual([null, 1, null, 0]);
});

test("pieces shrink a little to fit one page, and no further", () => {
  const [tray, image] = [
    { width: 400, height: 200 },
    { width: 50, height: 50 },
  ];
  expect(layOut(tray, image, 100, 10)).toEqual({ columns: 5, rows: 2, scale: 1.6 });
  expect(layOut(tray, image, 100, 100)).toEqual({ columns: 4, rows: 2, scale: 2 });
});
