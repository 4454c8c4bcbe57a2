/** Fit the cards into a box, in whole pixels. */

export interface Size {
  width: number;
  height: number;
}

/** Its size is one card's. */
export interface Grid extends Size {
  columns: number;
}

const WIDEST_CARD = 220;
const SLIMMEST_SHAPE = 0.74;
const RAGGED_WORTH = 0.7;
const FAMILIAR_WORTH = 1.5;

export function gridOf(cards: number, columns: number, box: Size): Grid {
  const tallest = box.height / Math.ceil(cards / columns);
  const width = Math.min(box.width / columns, tallest, WIDEST_CARD);
  const height = Math.min(tallest, width / SLIMMEST_SHAPE);
  return { columns, width: Math.floor(width), height: Math.floor(height) };
}

/** Large cards in full rows. Moving them spoils what the player remembers, so `current` is favoured. */
export function bestGrid(cards: number, box: Size, current?: number): Grid {
  const worth = ({ columns, width, height }: Grid) =>
    width *
    height *
    (cards % columns ? RAGGED_WORTH : 1) *
    (columns === current ? FAMILIAR_WORTH : 1);
  return Array.from({ length: cards }, (_, index) => gridOf(cards, index + 1, box)).reduce(
    (best, grid) => (worth(grid) > worth(best) ? grid : best),
  );
}
