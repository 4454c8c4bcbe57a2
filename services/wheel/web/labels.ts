import { wrapped } from "@web/results/values";

export const HUB_EDGE = 24;

const LARGEST = 12;
const SMALLEST = 2;
/** Below this, a name is cut short rather than shrunk, if its segment has room. */
const READABLE = 6;
const LETTER_WIDTH = 0.6;

/** The largest type in which a name fits a segment `width` degrees wide, in `length` units. */
export function fitLabel(text: string, width: number, length: number) {
  const slope = 2 * Math.tan((Math.min(width, 120) * Math.PI) / 360);
  const longestWord = Math.max(...text.split(" ").map((word) => [...word].length));
  for (let size = LARGEST; size >= SMALLEST; size -= 0.5) {
    for (const count of [1, 2, 3]) {
      // A segment narrows towards the hub, so taller text has to begin further out.
      const room = length - Math.max(0, (count * size * 1.1) / slope - HUB_EDGE);
      const letters = Math.floor(room / (size * LETTER_WIDTH));
      if (letters < 2) continue;
      const lines = wrapped(text, letters, Number.POSITIVE_INFINITY);
      if (lines.length <= count && letters >= longestWord) return { lines, size };
      if (size <= READABLE && count === (width < 30 ? 1 : 3) && letters >= 12) {
        return { lines: wrapped(text, letters, count), size };
      }
    }
  }
  return { lines: wrapped(text, 14, 1), size: SMALLEST };
}
