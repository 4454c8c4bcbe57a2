/** The built-in backgrounds, drawn in the brand's own colours. Each is a CSS `background`. */

import type { Brand } from "./brand";
import { faded, isLight } from "./colour";
import type { Scheme } from "./scheme";

export type Backdrop = NonNullable<Brand["backdrop"]>;

// A tint that glows on a dark page would be a stain on a light one.
const tint = ({ background }: Scheme, colour: string, strength: number) =>
  faded(colour, isLight(background) ? strength * 0.45 : strength);

const glow = (s: Scheme, colour: string, shape: string, strength: number) =>
  `radial-gradient(${shape}, ${tint(s, colour, strength)}, ${faded(colour, 0)})`;

function drawing(box: string, shapes: string[]): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${box}" preserveAspectRatio="none">${shapes.join("")}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}

const topGlow = (s: Scheme) => glow(s, s.primary, "90% 70% at 15% -10%", 0.42);

function waves(s: Scheme): string {
  const wave = (path: string, colour: string, strength: number) =>
    `<path d="${path}V100H0z" fill="${tint(s, colour, strength)}"/>`;
  const layers = [
    wave("M0 28C70-10 130 60 210 32S330 0 400 22", s.secondary, 0.16),
    wave("M0 44C80 84 140 22 230 46S340 76 400 40", s.primary, 0.24),
    wave("M0 78C70 50 160 96 250 74S350 58 400 72", s.primary, 0.28),
  ];
  return `${drawing("400 100", layers)} bottom / max(100%, 44rem) 38% no-repeat, ${topGlow(s)}`;
}

function confetti(s: Scheme): string {
  const shapes = [
    "M-7-3h14v6h-14z",
    "M0-6 6 5H-6z",
    "M-4 0a4 4 0 1 0 0-.1z",
    "M-7 3a7 7 0 0 1 14 0z",
  ];
  const pieces = Array.from({ length: 16 }, (_, n) => {
    const [x, y] = [(n % 4) * 80 + 14 + ((n * 37) % 52), (n >> 2) * 80 + 14 + ((n * 23) % 52)];
    const fill = faded(s.palette[n % s.palette.length] ?? s.primary, 0.26);
    const place = `translate(${x} ${y}) rotate(${n * 67})`;
    return `<path d="${shapes[(n + (n >> 2)) % 4]}" fill="${fill}" transform="${place}"/>`;
  });
  return `${drawing("320 320", pieces)} center / 20rem 20rem, ${topGlow(s)}`;
}

/** Lets a pattern die away towards the middle, where the text is. */
const clearing = ({ background }: Scheme) =>
  `radial-gradient(75% 65% at 50% 45%, ${faded(background, 0.92)}, ${faded(background, 0)})`;

export const BACKDROPS: Record<Backdrop, (scheme: Scheme) => string> = {
  glow: topGlow,
  plain: () => "none",
  aurora: (s) =>
    [
      glow(s, s.primary, "70% 60% at 0% 0%", 0.55),
      glow(s, s.secondary, "60% 55% at 100% 25%", 0.36),
      glow(s, s.primary, "80% 50% at 65% 110%", 0.4),
    ].join(),
  waves,
  rays: (s) =>
    `${clearing(s)}, repeating-conic-gradient(at 50% 45%, ${tint(s, s.primary, 0.3)} 0 7.5deg, ${faded(s.primary, 0)} 7.6deg 15deg)`,
  dots: (s) =>
    `${clearing(s)}, radial-gradient(${tint(s, s.selected, 0.5)} 0.12rem, transparent 0.15rem) center / 1.4rem 1.4rem`,
  grid: (s) =>
    [
      topGlow(s),
      clearing(s),
      ...[0, 90].map(
        (turn) =>
          `linear-gradient(${turn}deg, ${tint(s, s.selected, 0.3)} 1px, transparent 1px) center / 2.5rem 2.5rem`,
      ),
    ].join(),
  confetti,
};
