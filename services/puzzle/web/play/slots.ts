/** The tray: pages of slots, each with one piece or none. */

import type { Size } from "./shapes";

export type Slots = (number | null)[];

/** How much smaller than asked the pieces may be, if that puts them all on one page. */
const GIVE = 0.75;

/** `side` is that of a square as large as a piece should be. */
export function layOut(tray: Size, image: Size, side: number, count: number) {
  const wanted = side / Math.sqrt(image.width * image.height);
  const grid = (columns: number, rows: number) => ({
    columns,
    rows,
    scale: Math.min(tray.width / columns / image.width, tray.height / rows / image.height),
  });
  const across = (room: number, each: number) => Math.max(1, Math.round(room / each / wanted));
  const usual = grid(across(tray.width, image.width), across(tray.height, image.height));
  if (usual.columns * usual.rows >= count) return usual;
  const whole = Array.from({ length: count }, (_, n) => grid(n + 1, Math.ceil(count / (n + 1))));
  const best = whole.reduce((one, other) => (other.scale > one.scale ? other : one));
  return best.scale >= wanted * GIVE ? best : usual;
}

/** Gaps are filled from the last page, until one page holds all; then pieces stay where they are. */
export function tidy(slots: Slots, perPage: number): Slots {
  const tidied = [...slots];
  while (tidied.length > perPage && tidied.includes(null)) {
    const last = tidied.pop() ?? null;
    if (last !== null) tidied[tidied.indexOf(null)] = last;
  }
  return tidied;
}

/** Whatever was in that slot takes the piece's old one. */
export function park(slots: Slots, piece: number, slot: number): Slots {
  const from = slots.indexOf(piece);
  if (from < 0) return slots;
  return Array.from({ length: Math.max(slots.length, slot + 1) }, (_, at) =>
    at === slot ? piece : (slots[at === from ? slot : at] ?? null),
  );
}

/** As they were left. Any loose piece that had no slot comes after them. */
export function restored(kept: Slots, pieces: readonly { placed: boolean }[]): Slots {
  const missing = pieces.flatMap(({ placed }, at) => (placed || kept.includes(at) ? [] : at));
  return [...kept, ...missing];
}
