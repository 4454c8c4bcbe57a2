/** How the wheel turns: it speeds up, keeps its speed until it knows where to stop, and slows. */

import { turned } from "../geometry";
import type { Motion } from "../view";

const RAMP_MS = 450;
const POWERS = { even: 2, natural: 3, suspense: 4.5 };

export interface Landing {
  /** The point of the wheel that is to rest under the pointer. */
  angle: number;
  /** When that became known, counted from the start of the spin. */
  knownAtMs: number;
}

/** Degrees turned clockwise, `ms` into a spin. */
export function rotationAt(ms: number, motion: Motion, landing: Landing | null) {
  const speed = (motion.speed * 360) / 1000;
  const driven = (at: number) =>
    speed * (at < RAMP_MS ? at ** 2 / (2 * RAMP_MS) : at - RAMP_MS / 2);
  if (!landing) return { degrees: driven(ms), resting: false };

  const power = POWERS[motion.curve];
  const slowingMs = Math.max(300, motion.seconds * 1000 - RAMP_MS - 180 / speed);
  const slowingDegrees = (speed * slowingMs) / power;
  // Rather than bend the curve, it keeps its speed for the part of a turn that makes it fit.
  const earliest = Math.max(landing.knownAtMs, RAMP_MS);
  const brakesAt = earliest + turned(-landing.angle - driven(earliest) - slowingDegrees) / speed;
  if (ms < brakesAt) return { degrees: driven(ms), resting: false };
  const toGo = Math.max(0, 1 - (ms - brakesAt) / slowingMs);
  return { degrees: driven(brakesAt) + slowingDegrees * (1 - toGo ** power), resting: toGo === 0 };
}
