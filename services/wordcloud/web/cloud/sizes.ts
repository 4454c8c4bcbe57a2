/** How large each word is. A more frequent one is never smaller. */

import type { Field } from "./field";

/** A word's ink, in ems. */
export interface Measured {
  id: string;
  count: number;
  width: number;
  height: number;
  /** The reader's own: other words make way for it. */
  own?: boolean;
}

const SHRINK = 0.92;
const GAP = { across: 0.38, down: 0.21 };

/** In cells, with the gap that keeps neighbours from reading as a phrase. */
export function footprint(word: Measured, size: number, { cell, smallest }: Field) {
  const spaced = (size + 2 * smallest) / 3;
  return {
    width: Math.ceil((word.width * size + GAP.across * spaced) / cell),
    height: Math.ceil((word.height * size + GAP.down * spaced) / cell),
  };
}

/** Words come most frequent first, and the first takes the size `top`. */
export function sizesOf(words: readonly Measured[], top: number, field: Field): number[] {
  const [most, least] = [words[0]?.count ?? 1, words[words.length - 1]?.count ?? 1];
  const floor = Math.min(top, Math.max(field.smallest, top * Math.max(0.16, least / most)));
  return words.map(({ count }) =>
    count === most ? top : floor + (top - floor) * ((count - least) / (most - least)) ** 0.7,
  );
}

/** The sizes that the top word may take, largest first. In fixed steps, so most entries keep one. */
export function ladder(words: readonly Measured[], field: Field): number[] {
  const [most, least] = [words[0]?.count ?? 1, words[words.length - 1]?.count ?? 1];
  const room = field.widest * field.cell * 0.9;
  const side = Math.sqrt(field.area) * field.cell;
  // A word that could not fit at any size must not hold the others down.
  const fits = (top: number) =>
    sizesOf(words, top, field).every((size, at) => {
      const width = words[at]?.width ?? 0;
      return size * width <= room || (at > 0 && 1.25 * field.smallest * width > room);
    });
  // A crowded cloud leaves rare words out sooner than flatten the difference.
  const lowest = field.smallest + (1 - least / most) * Math.max(field.smallest, side / 11);
  const steps: number[] = [];
  for (let top = Math.min(side / 4.5, field.height / 3.6); top > field.smallest; top *= SHRINK) {
    if (!fits(top)) continue;
    steps.push(top);
    if (top * SHRINK < lowest) return steps;
  }
  return steps.length && most > least
    ? steps
    : [...steps, field.smallest * (most > least ? 1.08 : 1)];
}

/** The share of the field that the words would take. */
export function crowding(words: readonly Measured[], top: number, field: Field): number {
  const sizes = sizesOf(words, top, field);
  const cells = words.reduce((sum, word, at) => {
    const { width, height } = footprint(word, sizes[at] ?? top, field);
    return sum + width * height;
  }, 0);
  return cells / field.area;
}
