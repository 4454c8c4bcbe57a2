/** How a chart's bars and their names are fitted to a width. */

import { formatBar } from "./bars";
import { type Chart, wrapped } from "./values";

const LETTER_WIDTH = 7;
const FEWEST_LETTERS = 6;
const MOST_LINES = 3;
const UPRIGHT_HEIGHT = 240;

const longest = (texts: string[]) => Math.max(0, ...texts.map((text) => [...text].length));
const lettersIn = (room: number) => Math.max(FEWEST_LETTERS, Math.floor(room / LETTER_WIDTH));

export function plotOf({ kind, bars, unit }: Chart, width: number) {
  const caption = longest(bars.map((bar) => formatBar(bar, unit)));
  const word = longest(bars.flatMap(({ label }) => label.split(/\s+/)));
  const column = (width * 0.9) / bars.length;
  // Columns lie down rather than split a word or let their captions meet.
  const lying =
    kind === "horizontal_bars" ||
    (kind === "bars" && Math.max(word, caption) * LETTER_WIDTH > column);
  const margin = caption * 7.5 + 10;
  // Chart.js gives an axis half of what the margin leaves, and cuts off what is longer.
  const letters = lettersIn(lying ? (width - margin) / 2 - 12 : column);
  const names = bars.map(({ label }) => wrapped(label, letters, MOST_LINES));
  const row = Math.max(36, 16 * Math.max(0, ...names.map((lines) => lines.length)) + 10);
  return { lying, margin, names, height: lying ? bars.length * row + 20 : UPRIGHT_HEIGHT };
}
