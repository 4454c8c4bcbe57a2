import { expect, test } from "vitest";
import { plotOf } from "./plot";
import type { Chart } from "./values";

function chart(kind: Chart["kind"], ...labels: string[]): Chart {
  const bars = labels.map((label) => ({ label, value: 1 }));
  return { key: "votes", title: "Votes", kind, unit: "number", bars };
}

test("columns lie down where a word would be split", () => {
  const reasons = chart("bars", "Learning", "Meeting people", "Inspiration", "Coffee");

  expect(plotOf(reasons, 440).lying).toBe(false);
  expect(plotOf(reasons, 280).lying).toBe(true);
  expect(plotOf(reasons, 280).names.flat()).toContain("Inspiration");
});

test("rows are as tall as their names need", () => {
  const brief = plotOf(chart("horizontal_bars", "Tea", "Coffee"), 280);
  const wordy = plotOf(chart("horizontal_bars", "Tea", "A very long name ".repeat(9)), 280);

  expect(wordy.names[1]).toHaveLength(3);
  expect(wordy.height).toBeGreaterThan(brief.height);
});
