/** Where the joints go in each move. A figure stands on (0, 0) facing right, and up is negative. */

import type { Body } from "../view";

const STANCE = {
  hipX: 0,
  hipY: -116,
  lean: 0.1,
  tilt: -0.05,
  /** Hands are measured from their shoulders, and feet from the ground. */
  leadHandX: 58,
  leadHandY: -8,
  rearHandX: 52,
  rearHandY: 22,
  leadFootX: 46,
  leadFootY: -14,
  rearFootX: -46,
  rearFootY: -14,
  /** Of the tail or cape. */
  sway: 0,
};

export type Pose = typeof STANCE;
export type Mood = "keen" | "fierce" | "pained" | "dazed" | "glad";

const JOINTS = Object.keys(STANCE) as (keyof Pose)[];
type Pair = [number, number];

function pose(hip: Pair, lean: number, tilt: number, ...limbs: [Pair, Pair, Pair, Pair]): Pose {
  const values = [...hip, lean, tilt, ...limbs.flat(), 0];
  return Object.fromEntries(JOINTS.map((joint, at) => [joint, values[at]])) as Pose;
}

// Hip, lean, head; then lead hand, rear hand, lead foot, rear foot.
const COILED = pose([-10, -112], -0.05, 0, [22, 4], [50, 16], [46, -14], [-46, -14]);
const PUNCH = pose([28, -108], 0.34, -0.25, [112, -6], [14, 34], [74, -14], [-52, -16]);
const CROUCH = pose([-22, -94], 0.4, -0.35, [62, 10], [-52, 10], [34, -14], [-70, -16]);
const CHAMBER = pose([10, -140], -0.25, 0.2, [40, -30], [-40, 30], [6, -20], [56, -112]);
const KICK = pose([92, -150], -0.8, 0.6, [30, -56], [-76, 30], [56, -74], [226, -176]);
const GUARD = pose([-10, -100], 0.2, 0.2, [44, -46], [74, -26], [50, -14], [-56, -14]);
const TUCK = pose([0, -124], 0.25, -0.2, [52, -48], [-34, 30], [44, -78], [-22, -52]);
const FLINCH = pose([-16, -114], -0.45, -0.35, [66, 36], [-46, 50], [54, -28], [-50, -14]);
const THROWN = pose([-6, -104], -1.05, -0.3, [56, -64], [10, -84], [104, -116], [90, -58]);
const FLAT = pose([10, -30], -1.42, 0.15, [62, 6], [-20, 30], [112, -16], [134, -16]);
const KNEEL = pose([-10, -62], 0.45, -0.2, [36, 72], [10, 84], [46, -14], [-72, -14]);
const SLUMP = pose([0, -106], 0.15, 0.3, [14, 92], [-6, 94], [30, -14], [-34, -14]);
const TRIUMPH = pose([0, -132], -0.08, -0.2, [60, -86], [-62, -84], [40, -14], [-40, -14]);

export function blend(from: Pose, to: Pose, share: number): Pose {
  const mixed = { ...from };
  for (const joint of JOINTS) mixed[joint] += (to[joint] - from[joint]) * share;
  return mixed;
}

/** Poses at ticks of a move. These follow the lengths in the server's `simulation.py`. */
const SEQUENCES: Partial<Record<Body["move"], [number, Pose][]>> = {
  quick: [
    [0, COILED],
    [1.5, COILED],
    [3, PUNCH],
    [7, PUNCH],
    [12, STANCE],
  ],
  heavy: [
    [0, STANCE],
    [3, CROUCH],
    [7, CROUCH],
    [9.5, CHAMBER],
    [11, KICK],
    [17, KICK],
    [21, CHAMBER],
    [27, STANCE],
  ],
  hurt: [
    [0, FLINCH],
    [5, FLINCH],
    [10, STANCE],
  ],
  down: [
    [0, FLINCH],
    [4, THROWN],
    [9, THROWN],
    [12, FLAT],
    [20, FLAT],
    [25, KNEEL],
    [30, STANCE],
  ],
  out: [
    [0, FLINCH],
    [4, THROWN],
    [9, THROWN],
    [12, FLAT],
  ],
};

function during(sequence: [number, Pose][], timer: number): Pose {
  let [since, last] = [0, STANCE];
  for (const [at, next] of sequence) {
    if (timer < at) return blend(last, next, (timer - since) / (at - since));
    [since, last] = [at, next];
  }
  return last;
}

type Posing = Pick<Body, "move" | "timer" | "x" | "y" | "facing">;

function walking({ x, facing }: Posing): Pose {
  // By distance rather than time, so that feet do not slide.
  const turn = (x * facing) / 40;
  const [swing, lift] = [Math.sin(turn), Math.cos(turn)];
  return {
    ...STANCE,
    hipY: -120 - 7 * Math.abs(lift),
    lean: 0.16,
    leadHandX: 58 - 10 * swing,
    rearHandX: 52 + 12 * swing,
    leadFootX: 10 + 52 * swing,
    leadFootY: -14 - 30 * Math.max(0, lift),
    rearFootX: -10 - 52 * swing,
    rearFootY: -14 - 30 * Math.max(0, -lift),
    sway: 0.15 * swing,
  };
}

/** `seconds` drives what goes on by itself, such as breathing. */
export function poseOf(body: Posing, seconds: number): Pose {
  const sequence = SEQUENCES[body.move];
  if (sequence) return during(sequence, body.timer);
  const beat = Math.sin(seconds * 7);
  switch (body.move) {
    case "walk":
      return walking(body);
    case "jump":
      return { ...blend(STANCE, TUCK, Math.min(1, body.y / 160)), sway: -0.35 };
    case "shield":
      return GUARD;
    case "dizzy":
      return {
        ...SLUMP,
        hipX: -10 * beat,
        lean: 0.1 + 0.22 * beat,
        tilt: 0.3 * Math.cos(seconds * 7),
      };
    case "cheer": {
      const hop = 26 * Math.max(0, beat);
      const feet = { leadFootY: -14 - hop, rearFootY: -14 - hop };
      return { ...TRIUMPH, ...feet, hipY: -124 - hop - 8 * beat, sway: 0.2 * beat };
    }
    default: {
      const hands = { leadHandY: -8 + 4 * Math.cos(seconds * 7), rearHandY: 22 + 3 * beat };
      return { ...STANCE, ...hands, hipY: -114 + 5 * beat, sway: 0.07 * beat };
    }
  }
}

const MOODS: Partial<Record<Body["move"], Mood>> = {
  quick: "fierce",
  heavy: "fierce",
  hurt: "pained",
  down: "pained",
  dizzy: "dazed",
  out: "dazed",
  cheer: "glad",
};

export const moodOf = (move: Body["move"]): Mood => MOODS[move] ?? "keen";
