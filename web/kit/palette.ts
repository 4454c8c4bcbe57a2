const COLOURS = 8;

/** The brand's colour for the option or chart series at an index. */
export const optionColour = (index: number) => `var(--option-${(index % COLOURS) + 1})`;

/** The same colour for the same ID on every screen. */
export function colourOf(id: string): string {
  return optionColour(
    [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 0),
  );
}
