/** Draws a character in a pose: two-boned limbs that bend to reach their hands and feet. */

import { type Costume, INK, oval, type Part } from "./characters";
import type { Mood, Pose } from "./poses";

export type Pen = CanvasRenderingContext2D;
type Point = readonly [x: number, y: number];

const OUTLINE = 5;
const ARM = 46;
const LEG = 57;
const GLOVE = oval(6, 0, 27, 24);
const THUMB = oval(0, -17, 12, 9);
const BOOT = "M-18-22H14L16-8Q43-8 43 16H-20z";

const EYES = [5, 35];
const MOUTHS: Record<Mood, string> = {
  keen: "M11 28Q22 32 33 25Q24 39 11 28z",
  fierce: "M9 24H35Q34 41 22 41Q10 41 9 24z",
  pained: oval(22, 31, 8, 9),
  dazed: "M10 29Q16 23 22 29Q28 34 34 27Q30 40 21 34Q16 30 10 29z",
  glad: "M6 22Q22 27 38 21Q36 42 22 42Q9 42 6 22z",
};
const LIDS: Partial<Record<Mood, string>> = {
  pained: "M-3-13L12-5-3 3M43-13L29-5 43 3",
  dazed: "M-3-13L12 3M12-13L-3 3M28-13L42 3M42-13L28 3",
  glad: "M-4-1Q5-18 14-1M27-1Q35-18 43-1",
};

const paths = new Map<string, Path2D>();

function shape(path: string): Path2D {
  const made = paths.get(path) ?? new Path2D(path);
  paths.set(path, made);
  return made;
}

function paint(pen: Pen, parts: readonly Part[]): void {
  for (const [fill, path, kind] of parts) {
    if (!kind) line(pen, shape(path), INK, OUTLINE * 2);
    pen.fillStyle = fill;
    pen.fill(shape(path));
  }
}

function line(pen: Pen, path: Path2D, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(path);
}

function placed(pen: Pen, [x, y]: Point, angle: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  draw();
  pen.restore();
}

/** `bend` picks the side to which the elbow or knee goes. Returns the last bone's angle. */
function limb(
  pen: Pen,
  from: Point,
  to: Point,
  bone: number,
  bend: number,
  colour: string,
  width: number,
) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const half = Math.hypot(dx, dy) / 2;
  const angle = Math.atan2(dy, dx) + bend * Math.acos(Math.min(1, half / bone));
  const reach = Math.max(bone, half);
  const joint: Point = [from[0] + Math.cos(angle) * reach, from[1] + Math.sin(angle) * reach];
  const path = new Path2D();
  for (const point of [from, joint, to]) path.lineTo(...point);
  line(pen, path, INK, width + OUTLINE * 2);
  line(pen, path, colour, width);
  return Math.atan2(to[1] - joint[1], to[0] - joint[0]);
}

export function drawHead(pen: Pen, costume: Costume, mood: Mood): void {
  pen.lineCap = pen.lineJoin = "round";
  paint(pen, costume.head);
  const ink = costume.glow ?? INK;
  const lids = LIDS[mood];
  if (lids) line(pen, shape(lids), ink, 5.5);
  else {
    for (const x of EYES) {
      paint(pen, [[costume.glow ?? "#fff", oval(x, -4, 10.5, 12), "detail"]]);
      if (!costume.glow) paint(pen, [[INK, oval(x + 3, -3, 5.5, 7), "detail"]]);
    }
    const brows = mood === "fierce" ? "M-7-20L16-9M46-19L25-9" : "M-6-19L15-14M45-19L26-14";
    line(pen, shape(brows), costume.glow ? "#22305c" : INK, 6);
  }
  paint(pen, [[ink, MOUTHS[mood], "detail"]]);
}

export function drawPuppet(
  pen: Pen,
  costume: Costume,
  pose: Pose,
  mood: Mood,
  gloves: string,
): void {
  const { hipX, hipY, lean } = pose;
  const hip: Point = [hipX, hipY];
  const onTorso = (x: number, y: number): Point => [
    hipX + x * Math.cos(lean) - y * Math.sin(lean),
    hipY + x * Math.sin(lean) + y * Math.cos(lean),
  ];

  function arm(across: number, x: number, y: number): void {
    const shoulder = onTorso(across, -70);
    const hand: Point = [shoulder[0] + x, shoulder[1] + y];
    const angle = limb(pen, shoulder, hand, ARM, 1, costume.arms, 26);
    placed(pen, hand, angle, () =>
      paint(pen, [
        ["#fff", oval(-18, 0, 8, 17)],
        [gloves, GLOVE + THUMB],
        ["rgba(255,255,255,.45)", oval(14, -9, 9, 5), "detail"],
      ]),
    );
  }

  function leg(across: number, x: number, y: number): void {
    const shin = limb(pen, onTorso(across, 0), [x, y], LEG, -1, costume.legs, 32);
    // A foot lies flat on the floor, and follows its shin as it leaves it.
    const free = Math.min(1, Math.max(-14 - y, hipY + 70, 0) / 40);
    placed(pen, [x, y], (shin - Math.PI / 2) * free, () => paint(pen, [[costume.boots, BOOT]]));
  }

  pen.lineCap = pen.lineJoin = "round";
  placed(pen, hip, lean + pose.sway, () => paint(pen, costume.behind));
  arm(26, pose.leadHandX, pose.leadHandY);
  leg(14, pose.leadFootX, pose.leadFootY);
  leg(-14, pose.rearFootX, pose.rearFootY);
  placed(pen, hip, lean, () => paint(pen, costume.torso));
  placed(pen, onTorso(4, -90), lean + pose.tilt, () => {
    pen.translate(0, -42);
    drawHead(pen, costume, mood);
  });
  arm(-28, pose.rearHandX, pose.rearHandY);
}
