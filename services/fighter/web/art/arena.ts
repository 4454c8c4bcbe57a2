/** The hall and the ring, painted once into layers. The fighters' feet are at y = 0. */

import { INK } from "./characters";
import type { Palette } from "./palette";
import type { Pen } from "./puppet";

export const NIGHT = "#0a0b22";
export const HALF_WIDTH = 1000;

export interface Dressing {
  palette: Palette;
  banner: string;
  logo: HTMLImageElement | null;
}

export interface Layer {
  image: HTMLCanvasElement;
  top: number;
  height: number;
  /** How much of the camera's movement it follows: less is further away. */
  depth: number;
  /** How far it jumps when the crowd does. */
  bounce: number;
}

function fill(pen: Pen, style: string | CanvasGradient, alpha: number, path: string): void {
  pen.globalAlpha = alpha;
  pen.fillStyle = style;
  pen.fill(new Path2D(path));
  pen.globalAlpha = 1;
}

const rect = (x: number, y: number, w: number, h: number) => `M${x} ${y}h${w}v${h}h${-w}z`;
const band = (top: number, height: number) => rect(-HALF_WIDTH, top, 2 * HALF_WIDTH, height);
const disc = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0z`;

function fade(pen: Pen, from: number, to: number, ...colours: [string, string]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, from, 0, to);
  gradient.addColorStop(0, colours[0]);
  gradient.addColorStop(1, colours[1]);
  return gradient;
}

/** The same scatter on every screen. */
const scatter = (n: number) => Math.abs(Math.sin(n * 127.1) * 43758.5) % 1;

function write(
  pen: Pen,
  text: string,
  font: string,
  size: number,
  x: number,
  y: number,
  width: number,
) {
  pen.font = `800 ${size}px ${font}`;
  const fitted = Math.max(size / 2.2, Math.min(size, (size * width) / pen.measureText(text).width));
  pen.font = `800 ${fitted}px ${font}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillText(text, x, y, width);
}

function hall(pen: Pen, { palette, banner, logo }: Dressing): void {
  fill(pen, NIGHT, 1, band(-1100, 1000));
  fill(pen, fade(pen, -1100, -200, NIGHT, palette.primary), 0.62, band(-1100, 1000));
  for (let n = 0; n < 90; n++) {
    const light = disc(
      (scatter(n) * 2 - 1) * HALF_WIDTH,
      -330 - scatter(n + 0.5) * 620,
      2 + scatter(n + 0.2) * 4,
    );
    fill(pen, n % 3 ? "#fff" : palette.accent, 0.1 + scatter(n + 0.7) * 0.35, light);
  }
  for (const [at, x] of [-860, -600, -340, 340, 600, 860].entries()) {
    const aim = x * 0.45;
    const beam = `M${x - 14} -860h28L${aim + 170} -120h-340z`;
    fill(pen, at % 2 ? palette.secondary : "#fff", 0.09, beam);
    fill(pen, "#fff", 0.15, disc(x, -860, 38));
    fill(pen, "#fff", 0.95, disc(x, -860, 17));
  }
  fill(pen, INK, 1, rect(-190, -1100, 6, 600) + rect(184, -1100, 6, 600));
  fill(pen, palette.accent, 0.18, rect(-262, -512, 524, 164));
  fill(pen, palette.accent, 1, rect(-252, -502, 504, 144));
  // A logo is drawn for the header's colour, so that is what it gets behind it.
  fill(pen, logo ? palette.header : NIGHT, 1, rect(-246, -496, 492, 132));
  if (logo) {
    const [width, height] = [logo.naturalWidth || 300, logo.naturalHeight || 150];
    const scale = Math.min(440 / width, 104 / height);
    pen.drawImage(
      logo,
      (-width * scale) / 2,
      -430 - (height * scale) / 2,
      width * scale,
      height * scale,
    );
  } else {
    pen.fillStyle = "#fff";
    write(pen, banner, palette.font, 66, 0, -428, 450);
  }
}

function crowd(pen: Pen, { palette }: Dressing, row: number, y: number): void {
  const size = 15 + row * 3;
  let people = band(y + size * 2.2, 110);
  for (let x = -HALF_WIDTH, n = row * 100; x < HALF_WIDTH; x += size * 2.9, n++) {
    const top = y + scatter(n) * size;
    people += disc(x, top, size) + disc(x, top + size * 2.6, size * 1.6, size * 1.8);
    if (scatter(n + 0.3) > 0.72) {
      const hand = x + size * 1.2;
      people += rect(hand, top - size * 1.4, size * 0.5, size * 3.4);
      fill(
        pen,
        n % 2 ? palette.accent : palette.secondary,
        0.9,
        rect(hand, top - size * 2.9, size * 0.45, size * 1.6),
      );
    }
  }
  fill(pen, NIGHT, 1, people);
  fill(pen, palette.primary, 0.34 - row * 0.13, people);
}

function ring(pen: Pen, { palette, banner }: Dressing): void {
  fill(pen, palette.primary, 1, band(-156, 66));
  fill(pen, fade(pen, -156, -90, "rgba(0,0,0,0)", "rgba(0,0,0,.35)"), 1, band(-156, 66));
  for (const x of [-840, -420, 0, 420, 840]) {
    pen.fillStyle = palette.onPrimary;
    write(pen, banner.toUpperCase(), palette.font, 32, x, -121, 350);
    fill(pen, palette.accent, 1, `M${x + 210} -134l11 11-11 11-11-11z`);
  }
  fill(pen, NIGHT, 1, band(-92, 400));
  const mat = "M-720-84H720L930 84H-930z";
  fill(pen, fade(pen, -84, 84, "#9aa2cc", "#f1f3ff"), 1, mat);
  fill(pen, palette.primary, 0.16, mat);
  fill(pen, palette.primary, 0.5, disc(0, -2, 400, 60));
  fill(pen, "#e4e8fb", 1, disc(0, -3, 372, 53));
  fill(pen, palette.secondary, 0.55, "M0-42L48-16 230-3 52 12 0 40-52 12-230-3-48-16z");
  fill(pen, palette.accent, 1, rect(-930, 84, 1860, 10));
  fill(pen, palette.primary, 1, rect(-930, 94, 1860, 200));
  fill(pen, fade(pen, 94, 260, "rgba(10,11,34,.35)", NIGHT), 1, band(94, 220));

  pen.lineCap = "round";
  for (const [at, y] of [-290, -232, -174].entries()) {
    const rope = new Path2D(`M-930 ${y + 140}L-720 ${y}Q0 ${y + 16} 720 ${y}L930 ${y + 140}`);
    for (const [colour, width] of [
      [INK, 13],
      [at === 1 ? "#fff" : palette.secondary, 7],
    ] as const) {
      pen.strokeStyle = colour;
      pen.lineWidth = width;
      pen.stroke(rope);
    }
  }
  for (const [side, x] of [-720, 720].entries()) {
    fill(pen, INK, 1, rect(x - 10, -330, 20, 254) + rect(x - 25, -316, 50, 176));
    fill(pen, palette.sides[side ? 1 : 0], 1, rect(x - 20, -311, 40, 166));
    fill(pen, "#fff", 0.3, rect(x - 13, -303, 7, 150));
  }
}

/** From the furthest to the nearest, at `sharpness` pixels to a unit. */
export function paintArena(dressing: Dressing, sharpness: number): Layer[] {
  function layer(
    top: number,
    height: number,
    depth: number,
    bounce: number,
    draw: (pen: Pen) => void,
  ) {
    const image = document.createElement("canvas");
    image.width = 2 * HALF_WIDTH * sharpness;
    image.height = height * sharpness;
    const pen = image.getContext("2d");
    pen?.setTransform(sharpness, 0, 0, sharpness, image.width / 2, -top * sharpness);
    if (pen) draw(pen);
    return { image, top, height, depth, bounce };
  }
  const rows = [-318, -272, -220].map((y, row) =>
    layer(y - 70, 200, 0.6 + row * 0.12, 3 + row, (pen) => crowd(pen, dressing, row, y)),
  );
  return [
    layer(-1100, 860, 0.5, 0, (pen) => hall(pen, dressing)),
    ...rows,
    layer(-340, 620, 1, 0, (pen) => ring(pen, dressing)),
  ];
}
