/** Arithmetic on `#rrggbb` colours. Contrast is WCAG 2's ratio, from 1 to 21. */

export const WHITE = "#ffffff";
export const BLACK = "#000000";

const channels = (colour: string) =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export const isLight = (colour: string) => contrast(colour, BLACK) > contrast(colour, WHITE);

export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((start, at) => start + ((target[at] ?? 0) - start) * share);
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

export const faded = (colour: string, opacity: number) =>
  `rgba(${channels(colour).join(", ")}, ${opacity})`;

/** The colour, darkened or lightened no more than it takes to stand out on `ground`. */
export function readable(colour: string, ground: string, ratio = 4.5): string {
  const extreme = isLight(ground) ? BLACK : WHITE;
  for (let step = 0; step < 25; step++) {
    const tried = mix(colour, extreme, step / 25);
    if (contrast(tried, ground) >= ratio) return tried;
  }
  return extreme;
}

/** What to write with on a colour: white, or a deep shade of itself. */
export const inkOn = (ground: string) =>
  isLight(ground) ? readable(mix(ground, BLACK, 0.86), ground) : WHITE;

export function redness(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  return red - Math.max(green, blue);
}
