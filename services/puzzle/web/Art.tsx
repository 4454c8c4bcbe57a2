import { optionColour } from "@web/kit/palette";
import { outline } from "./play/shapes";

const CELL = { width: 36, height: 36 };
const PIECES = [
  { at: "translate(32 18)", edges: [0, -1, 1, 0], colour: 0 },
  { at: "translate(32 54)", edges: [-1, 1, 0, 0], colour: 1 },
  { at: "translate(68 54)", edges: [1, 0, 0, -1], colour: 3 },
  { at: "translate(86 2) rotate(14)", edges: [0, 0, -1, 1], colour: 2 },
];

/** Three pieces joined, and the last on its way. */
export function Art() {
  return (
    <svg viewBox="0 0 150 100" aria-hidden="true">
      {PIECES.map(({ at, edges, colour }) => (
        <path
          key={at}
          transform={at}
          d={outline(CELL, edges)}
          fill={optionColour(colour)}
          stroke="var(--background)"
          stroke-width="1.2"
          stroke-linejoin="round"
        />
      ))}
    </svg>
  );
}
