/** Geometry in the picture's pixels, as `engage_puzzle/shapes.py` cuts it. */

import type { Jigsaw } from "../view";

export interface Point {
  x: number;
  y: number;
}
export interface Size {
  width: number;
  height: number;
}
/** A cell, and how far from its centre a piece is, in cells. */
export interface Aim {
  cell: number;
  dx: number;
  dy: number;
}

/** Just within what the server lets a piece snap from. */
const REACH = 0.74;
type Bend = [along: number, out: number];
const HALF: Bend[] = [
  [-0.15, 0],
  [-0.05, 0],
  [-0.06, 0.05],
  [-0.1, 0.1],
  [-0.17, 0.19],
  [-0.09, 0.26],
];
const KNOB: Bend[] = [...HALF, [0, 0.26], ...HALF.map(([at, out]): Bend => [-at, out]).reverse()];

export const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

export const cellSize = ({ width, height, level }: Jigsaw): Size => ({
  width: Math.ceil(width / level.columns),
  height: Math.ceil(height / level.rows),
});

/** A piece's image: its cell, and room for knobs all round. */
export function imageSize(jigsaw: Jigsaw): Size {
  const { width, height } = cellSize(jigsaw);
  return { width: width + 2 * jigsaw.margin, height: height + 2 * jigsaw.margin };
}

export function cornerOf(jigsaw: Jigsaw, cell: number): Point {
  const { columns, rows } = jigsaw.level;
  const { width, height } = cellSize(jigsaw);
  return {
    x: Math.floor(((cell % columns) * (jigsaw.width - width)) / (columns - 1)),
    y: Math.floor((Math.floor(cell / columns) * (jigsaw.height - height)) / (rows - 1)),
  };
}

export function centreOf(jigsaw: Jigsaw, cell: number): Point {
  const { x, y } = cornerOf(jigsaw, cell);
  const { width, height } = cellSize(jigsaw);
  return { x: x + width / 2, y: y + height / 2 };
}

export function edgesOf({ level: { columns, rows }, interlocking }: Jigsaw, cell: number) {
  const [row, column] = [Math.floor(cell / columns), cell % columns];
  const upright = interlocking ? 1 - 2 * ((row + column) % 2) : 0;
  const inner = [row > 0, column < columns - 1, row < rows - 1, column > 0];
  return inner.map((joins, side) => (joins ? (side % 2 ? -upright : upright) : 0));
}

/** An SVG path, from the cell's corner. */
export function outline({ width, height }: Size, edges: number[]): string {
  const unit = Math.min(width, height);
  const sides = [
    [0, 0, 1, 0, width],
    [width, 0, 0, 1, height],
    [width, height, -1, 0, width],
    [0, height, 0, -1, height],
  ] as const;
  const drawn = sides.map(([x, y, dx, dy, length], side) => {
    const edge = edges[side];
    if (!edge) return `L${x} ${y}`;
    const [first, ...curves] = KNOB.map(([along, out]) => {
      const [ahead, aside] = [length / 2 + along * unit, out * unit * edge];
      return `${(x + dx * ahead + dy * aside).toFixed(1)} ${(y + dy * ahead - dx * aside).toFixed(1)}`;
    });
    return `L${x} ${y}L${first}C${curves.join(" ")}`;
  });
  return `M0 0${drawn.join("")}Z`;
}

/** The nearest empty cell within reach of a piece centred on `point`. */
export function aimAt(jigsaw: Jigsaw, point: Point): Aim | null {
  const { width, height } = cellSize(jigsaw);
  const within = jigsaw.cells.flatMap((filled, cell) => {
    const centre = centreOf(jigsaw, cell);
    const [dx, dy] = [(point.x - centre.x) / width, (point.y - centre.y) / height];
    return filled || Math.max(Math.abs(dx), Math.abs(dy)) > REACH ? [] : [{ cell, dx, dy }];
  });
  return within.sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy))[0] ?? null;
}
