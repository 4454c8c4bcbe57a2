/** Where words may go: the whole box, a disc, or a silhouette. */

import { type Grid, gridOf } from "./grid";

export type Layout = "random" | "circular" | "horizontal" | "shape";

/** A picture's figure, cropped: one byte a pixel, and 1 where it is solid. */
export interface Silhouette {
  width: number;
  height: number;
  solid: Uint8Array;
}

export interface Field {
  layout: Layout;
  width: number;
  height: number;
  /** The smallest readable type. Like the sides and the cell, in pixels. */
  smallest: number;
  cell: number;
  grid: Grid;
  /** In cells. */
  area: number;
  widest: number;
  centre: { x: number; y: number };
  /** The weight of a step across, which makes a cloud as oblong as its field. */
  across: number;
}

/** As large as fits, and centred. */
export function frameOf(silhouette: Silhouette, width: number, height: number) {
  const scale = Math.min(width / silhouette.width, height / silhouette.height);
  const left = (width - silhouette.width * scale) / 2;
  return { scale, left, top: (height - silhouette.height * scale) / 2 };
}

function outline(layout: Layout, columns: number, rows: number, silhouette: Silhouette | null) {
  if (layout === "shape" && silhouette) {
    const { scale, left, top } = frameOf(silhouette, columns, rows);
    return (x: number, y: number) => {
      const column = Math.floor((x + 0.5 - left) / scale);
      const at = Math.floor((y + 0.5 - top) / scale) * silhouette.width + column;
      return column >= 0 && column < silhouette.width && silhouette.solid[at] === 1;
    };
  }
  const radius = Math.min(columns, rows) / 2;
  if (layout === "circular") {
    return (x: number, y: number) =>
      Math.hypot(x + 0.5 - columns / 2, y + 0.5 - rows / 2) <= radius;
  }
  // Rounded corners keep a full cloud from looking like a paragraph.
  return (x: number, y: number) =>
    ((2 * x + 1) / columns - 1) ** 4 + ((2 * y + 1) / rows - 1) ** 4 <= 1.15;
}

export function fieldOf(
  layout: Layout,
  { width, height, smallest }: Pick<Field, "width" | "height" | "smallest">,
  silhouette: Silhouette | null = null,
): Field {
  const cell = Math.max(2, smallest / 7, Math.sqrt((width * height) / 90_000));
  const [columns, rows] = [Math.floor(width / cell), Math.floor(height / cell)];
  const grid = gridOf(columns, rows, outline(layout, columns, rows, silhouette));
  let [area, widest, sumX, sumY] = [0, 0, 0, 0];
  grid.runs.forEach((run, at) => {
    if (run < 0) return;
    area += 1;
    widest = Math.max(widest, run);
    sumX += at % columns;
    sumY += Math.floor(at / columns);
  });
  const centre = { x: sumX / (area || 1) + 0.5, y: sumY / (area || 1) + 0.5 };
  const across = layout === "circular" || layout === "shape" ? 1 : rows / columns;
  return { layout, width, height, smallest, cell, grid, area, widest, centre, across };
}
