/** One picture of a fight: the camera, the arena, both figures, and what their blows throw up. */

import { prefersStillness } from "@web/kit/motion";
import { type Body, type Character, SIDES, type Side } from "../view";
import { type Dressing, HALF_WIDTH, type Layer, NIGHT, paintArena } from "./arena";
import { COSTUMES } from "./characters";
import { BURST_SECONDS, type Burst, drawBurst, drawShield, drawStars, drawTrail } from "./effects";
import { blend, moodOf, type Pose, poseOf } from "./poses";
import { drawPuppet, type Pen } from "./puppet";

export type Bodies = readonly [Body, Body];
export type Impact = "punch" | "kick" | "block" | "break" | "knockout";

const IMPACTS: Record<Impact, { size: number; colour: string; shake: number }> = {
  punch: { size: 58, colour: "#ffd23f", shake: 6 },
  kick: { size: 92, colour: "#ff9950", shake: 16 },
  block: { size: 44, colour: "#8fe6ff", shake: 2 },
  break: { size: 110, colour: "#8fe6ff", shake: 12 },
  knockout: { size: 140, colour: "#ff6584", shake: 28 },
};

const VIEW_HEIGHT = 790;
const FLOOR_DEPTH = 128;
const CAMERA_LIMIT = 800;

/** The share of the way that something easing at `rate` covers in `elapsed` seconds. */
const eased = (rate: number, elapsed: number) => 1 - Math.exp(-rate * elapsed);

export function createScene(
  pen: Pen,
  dressing: Dressing,
  cast: readonly Character[],
  fullShield: number,
) {
  const { canvas } = pen;
  const poses: Pose[] = [];
  let layers: Layer[] = [];
  let sharpness = 0;
  let bursts: Burst[] = [];
  let camera: { x: number; scale: number } | undefined;
  let [now, shake, uproar] = [0, 0, 0];

  function aim([one, two]: Bodies, elapsed: number) {
    const closest = canvas.height / VIEW_HEIGHT;
    const both = canvas.width / Math.max(680, Math.abs(one.x - two.x) + 420);
    const wanted = Math.max(Math.min(closest, both), canvas.width / (2 * HALF_WIDTH - 80));
    const middle = (one.x + two.x) / 2;
    camera ??= { x: middle, scale: wanted };
    camera.scale += (wanted - camera.scale) * eased(wanted < camera.scale ? 12 : 3, elapsed);
    const slack = Math.max(0, CAMERA_LIMIT - canvas.width / 2 / camera.scale);
    camera.x += (Math.max(-slack, Math.min(slack, middle)) - camera.x) * eased(8, elapsed);
    return camera;
  }

  function figure(side: Side, body: Body, elapsed: number): void {
    const wanted = poseOf(body, now + side * 0.4);
    const pose = blend(poses[side] ?? wanted, wanted, eased(42, elapsed));
    poses[side] = pose;
    const colour = dressing.palette.sides[side];
    pen.save();
    pen.translate(body.x, -body.y);
    pen.scale(body.facing, 1);
    drawPuppet(pen, COSTUMES[cast[side] ?? "robot"], pose, moodOf(body.move), colour);
    if (body.move === "shield") drawShield(pen, colour, body.shield / fullShield);
    if (body.move === "dizzy") drawStars(pen, 10, -310, now);
    if (body.move === "out" && !body.y) drawStars(pen, -120, -130, now);
    if (body.move === "quick" && pose.leadHandX > 96) drawTrail(pen, 180, -176, 60);
    if (body.move === "heavy" && pose.rearFootX > 190) drawTrail(pen, 230, -170, 110);
    pen.restore();
  }

  function shadow(side: Side, { x, y }: Body): void {
    const size = 1 - Math.min(0.5, y / 600);
    pen.beginPath();
    pen.ellipse(x, 0, 100 * size, 19 * size, 0, 0, Math.PI * 2);
    pen.fillStyle = "rgba(10,11,34,.32)";
    pen.fill();
    pen.strokeStyle = dressing.palette.sides[side];
    pen.lineWidth = 5;
    pen.stroke();
  }

  function strike(kind: Impact, target: Body): void {
    const { size, colour, shake: force } = IMPACTS[kind];
    const x = target.x + target.facing * (kind === "block" ? 110 : 45);
    bursts.push({ x, y: -target.y - 180, size, colour, born: now });
    shake = Math.max(shake, force);
    uproar = Math.max(uproar, force / 10);
  }

  function draw(bodies: Bodies, seconds: number): void {
    const elapsed = Math.min(0.1, seconds - now);
    const motion = prefersStillness() ? 0 : 1;
    now = seconds;
    shake -= shake * eased(9, elapsed);
    uproar -= uproar * eased(1.2, elapsed);

    const wanted = Math.min(1.5, Math.ceil((canvas.height / VIEW_HEIGHT) * 4) / 4);
    if (wanted !== sharpness) [layers, sharpness] = [paintArena(dressing, wanted), wanted];
    const { x, scale } = aim(bodies, elapsed);
    const floor =
      canvas.height -
      Math.min(FLOOR_DEPTH * 1.8 * scale, canvas.height * (FLOOR_DEPTH / VIEW_HEIGHT));
    const [jerkX, jerkY] = [
      Math.sin(now * 95) * shake * motion,
      Math.cos(now * 71) * shake * motion,
    ];
    const look = (depth: number) =>
      pen.setTransform(
        scale,
        0,
        0,
        scale,
        canvas.width / 2 + (jerkX - x * depth) * scale,
        floor + jerkY * scale * 0.6,
      );

    pen.resetTransform();
    pen.fillStyle = NIGHT;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    for (const { image, top, height, depth, bounce } of layers) {
      const hop = Math.sin(now * 7 + bounce * 2) * bounce * (0.4 + uproar) * motion;
      look(depth);
      pen.drawImage(image, -HALF_WIDTH, top + hop, 2 * HALF_WIDTH, height);
    }
    look(1);
    for (const side of SIDES) shadow(side, bodies[side]);
    // Whoever strikes is drawn in front.
    const order = ["quick", "heavy"].includes(bodies[0].move) ? ([1, 0] as const) : SIDES;
    for (const side of order) figure(side, bodies[side], elapsed);
    bursts = bursts.filter((burst) => now - burst.born < BURST_SECONDS);
    for (const burst of bursts) drawBurst(pen, burst, now);
  }

  return { draw, strike };
}
