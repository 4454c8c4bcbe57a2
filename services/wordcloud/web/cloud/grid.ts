/** The free space of a cloud, in square cells. */

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Grid {
  columns: number;
  rows: number;
  /** For each cell, how many like it run rightwards from it: positive if free, negative if not. */
  runs: Int16Array;
}

export function gridOf(columns: number, rows: number, free: (x: number, y: number) => boolean) {
  const runs = new Int16Array(columns * rows);
  for (let y = 0; y < rows; y++) {
    for (let x = columns - 1, run = 0; x >= 0; x--) {
      run = free(x, y) ? Math.max(run, 0) + 1 : Math.min(run, 0) - 1;
      runs[y * columns + x] = run;
    }
  }
  return { columns, rows, runs };
}

export const copyOf = (grid: Grid): Grid => ({ ...grid, runs: grid.runs.slice() });

export function occupy({ columns, rows, runs }: Grid, box: Box): void {
  const [left, right] = [Math.max(0, box.x), Math.min(columns, box.x + box.width)];
  for (let y = Math.max(0, box.y); y < Math.min(rows, box.y + box.height); y++) {
    const row = y * columns;
    const beyond = right < columns ? Math.min(0, runs[row + right] ?? 0) : 0;
    for (let x = left; x < right; x++) runs[row + x] = x - right + beyond;
    for (let x = left - 1; x >= 0 && (runs[row + x] ?? 0) > left - x; x--) runs[row + x] = left - x;
  }
}

/** How far right the box must go before it could fit. Zero if it fits here. */
function obstacle({ columns, runs }: Grid, x: number, y: number, width: number, height: number) {
  for (let row = y; row < y + height; row++) {
    const run = runs[row * columns + x] ?? 0;
    if (run < width) return run < 0 ? -run : run + 1;
  }
  return 0;
}

/** The free place nearest to the wanted one, within `reach`. A step across counts `across`. */
export function nearest(grid: Grid, wanted: Box, across: number, reach = Infinity): Box | null {
  const { width, height } = wanted;
  const [lastX, lastY] = [grid.columns - width, grid.rows - height];
  let found: Box | null = null;
  let least = reach * reach + 0.5;
  for (let step = 0; step <= 4 * grid.rows; step++) {
    const down = step % 2 ? -(step + 1) / 2 : step / 2;
    const y = wanted.y + down;
    if (down * down >= least) break;
    if (y < 0 || y > lastY) continue;
    const span = Math.sqrt(least - down * down) / across;
    const end = Math.min(lastX, wanted.x + span);
    for (let x = Math.max(0, Math.ceil(wanted.x - span)); x <= end; ) {
      const skip = obstacle(grid, x, y, width, height);
      const cost = ((x - wanted.x) * across) ** 2 + down * down;
      if (!skip && cost < least) [found, least] = [{ x, y, width, height }, cost];
      if (!skip && x >= wanted.x) break;
      x += skip || 1;
    }
  }
  return found;
}
