import { expect, test } from "vitest";
import { bestGrid } from "./grid";

const UPRIGHT = { width: 296, height: 400 };
const SIDEWAYS = { width: 430, height: 250 };

test.each([UPRIGHT, SIDEWAYS])("every board fits %o with cards that can be tapped", (box) => {
  for (let cards = 4; cards <= 64; cards += 2) {
    const { columns, width, height } = bestGrid(cards, box);
    expect(columns * width).toBeLessThanOrEqual(box.width);
    expect(Math.ceil(cards / columns) * height).toBeLessThanOrEqual(box.height);
    expect(width).toBeGreaterThanOrEqual(24);
  }
});

test("cards keep their places when the box changes a little", () => {
  const shorter = { width: 296, height: 280 };
  expect(bestGrid(12, UPRIGHT).columns).toBe(3);
  expect(bestGrid(12, shorter).columns).toBe(4);
  expect(bestGrid(12, shorter, 3).columns).toBe(3);
});
