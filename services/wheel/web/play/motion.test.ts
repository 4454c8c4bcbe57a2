import { expect, test } from "vitest";
import { turned } from "../geometry";
import type { Motion } from "../view";
import { rotationAt } from "./motion";

const MOTIONS: Motion[] = [
  { seconds: 6, speed: 2, curve: "natural" },
  { seconds: 1.5, speed: 6, curve: "even" },
  { seconds: 12, speed: 1, curve: "suspense" },
];

function frames(motion: Motion, angle: number, knownAtMs: number): number[] {
  const seen = [];
  for (let ms = 0; ; ms += 10) {
    const now = rotationAt(ms, motion, ms < knownAtMs ? null : { angle, knownAtMs });
    seen.push(now.degrees);
    if (now.resting) return seen;
  }
}

test.each(MOTIONS)("a spin rests on its angle, in about its time: %o", (motion) => {
  for (const angle of [0.5, 97, 180, 359]) {
    const seen = frames(motion, angle, 50);
    expect(turned(-(seen[seen.length - 1] ?? 0))).toBeCloseTo(angle);
    const late = seen.length / 100 - motion.seconds;
    expect(Math.abs(late)).toBeLessThan(0.5 / motion.speed + 0.03);
  }
});

test.each(MOTIONS)("it neither jumps nor slows before a late reply: %o", (motion) => {
  const seen = frames(motion, 200, 12_000);
  const steps = seen.slice(1).map((degrees, at) => degrees - (seen[at] ?? 0));
  const full = motion.speed * 3.6;
  expect(Math.min(...steps.slice(50, 1200))).toBeCloseTo(full);
  expect(Math.max(...steps)).toBeCloseTo(full);
  expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
});
