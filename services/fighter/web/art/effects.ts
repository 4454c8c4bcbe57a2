/** What flies off a blow, and what surrounds a fighter who is shielded or dazed. */

import type { Pen } from "./puppet";

export interface Burst {
  x: number;
  y: number;
  size: number;
  colour: string;
  /** In seconds. */
  born: number;
}

export const BURST_SECONDS = 0.32;
const TURN = Math.PI * 2;

function star(pen: Pen, x: number, y: number, radius: number, points: number, turn: number): void {
  pen.beginPath();
  for (let n = 0; n < points * 2; n++) {
    const [angle, reach] = [turn + (n * Math.PI) / points, n % 2 ? radius * 0.45 : radius];
    pen.lineTo(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach);
  }
  pen.fill();
}

export function drawBurst(pen: Pen, { x, y, size, colour, born }: Burst, now: number): void {
  const age = Math.min(1, (now - born) / BURST_SECONDS);
  const [spread, turn] = [1 - (1 - age) ** 3, born * 40];
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = size * 0.11 * (1 - age) + 0.1;
  pen.beginPath();
  for (let n = 0; n < 11; n++) {
    const [dx, dy] = [Math.cos(turn + n * 2.4), Math.sin(turn + n * 2.4)];
    const far = size * (0.6 + spread * (0.9 + (n % 3) * 0.35));
    const near = far - size * 0.5 * (1 - age);
    pen.moveTo(x + dx * near, y + dy * near);
    pen.lineTo(x + dx * far, y + dy * far);
  }
  pen.stroke();
  if (age > 0.55) return;
  const radius = size * (1 - age * age * 3);
  star(pen, x, y, radius, 8, turn);
  pen.fillStyle = "#fff";
  star(pen, x, y, radius * 0.62, 8, turn);
}

/** In the figure's own space. It shrinks and thins as `strength` falls from 1 to 0. */
export function drawShield(pen: Pen, colour: string, strength: number): void {
  const radius = 128 + 52 * strength;
  pen.fillStyle = pen.strokeStyle = colour;
  pen.globalAlpha = 0.12 + 0.2 * strength;
  pen.beginPath();
  pen.ellipse(10, -148, radius * 0.78, radius, 0, 0, TURN);
  pen.fill();
  pen.globalAlpha = 0.9;
  pen.lineWidth = 4;
  pen.stroke();
  pen.strokeStyle = "#fff";
  pen.lineWidth = 3 + 10 * strength;
  pen.beginPath();
  pen.ellipse(10, -148, radius * 0.78, radius, 0, -0.8, 0.8);
  pen.stroke();
  pen.globalAlpha = 1;
}

export function drawStars(pen: Pen, x: number, y: number, seconds: number): void {
  pen.fillStyle = "#ffe066";
  for (let n = 0; n < 3; n++) {
    const angle = seconds * 5 + (n * TURN) / 3;
    star(pen, x + Math.cos(angle) * 62, y + Math.sin(angle) * 14, 17, 5, angle);
  }
}

/** The air that a limb cuts through, ending at its tip. */
export function drawTrail(pen: Pen, x: number, y: number, length: number): void {
  pen.strokeStyle = "rgba(255,255,255,.7)";
  pen.lineWidth = 5;
  pen.beginPath();
  for (const [back, off] of [
    [20, -36],
    [50, -52],
    [30, 38],
  ] as const) {
    pen.moveTo(x - back, y + off);
    pen.lineTo(x - back - length, y + off * 1.1);
  }
  pen.stroke();
}
