import type { Brand } from "./brand";
import { BLACK, contrast, inkOn, isLight, mix, readable, WHITE } from "./colour";

export const COLOURS = [
  "primary",
  "secondary",
  "background",
  "header",
  "text",
  "button",
  "button_text",
  "hover",
  "selected",
  "right",
  "wrong",
  "progress",
] as const;

export type ColourName = (typeof COLOURS)[number];
export type Scheme = Record<ColourName, string> & { palette: string[]; raised: string };

const PALETTE = "#ff6584 #6f9bff #ffd23f #35e0b0 #bd94ff #ff9950 #5ed8f5 #bde65a".split(" ");

/** Every colour of a brand: those that it gives, and readable ones derived for the rest. */
export function schemeOf(brand: Brand): Scheme {
  const background = brand.background ?? "#0c1433";
  const light = isLight(background);
  const primary = brand.primary ?? "#3f5bf6";
  // Text sits on the page and on cards, so a card never has less contrast than the page can spare.
  const tinted = mix(background, primary, 0.16);
  const darkCard = contrast(tinted, WHITE) >= 9 ? tinted : mix(background, BLACK, 0.25);
  const raised = light ? mix(background, WHITE, 0.8) : darkCard;
  const standOut = (colour: string, ratio: number) =>
    readable(readable(colour, raised, ratio), background, ratio);

  const ownButton = brand.primary && contrast(primary, background) >= 1.6 ? primary : undefined;
  const button = brand.button ?? ownButton ?? (light ? readable(primary, background) : "#ffd23f");
  const buttonText = brand.button_text ?? inkOn(button);
  return {
    primary,
    secondary: brand.secondary ?? (brand.primary ? mix(primary, WHITE, 0.45) : "#ff6584"),
    background,
    raised,
    header: brand.header ?? (light ? raised : mix(background, BLACK, 0.28)),
    text: brand.text ?? standOut(light ? mix(primary, BLACK, 0.82) : "#f6f7ff", 10),
    button,
    button_text: buttonText,
    hover: brand.hover ?? mix(button, isLight(buttonText) ? BLACK : WHITE, 0.18),
    selected: brand.selected ?? standOut(primary, light ? 4.5 : 6),
    right: brand.right ?? standOut(light ? "#08785a" : "#35e0b0", 5.5),
    wrong: brand.wrong ?? standOut(light ? "#c21d45" : "#ff8095", 5.5),
    progress: brand.progress ?? standOut(button, 3),
    palette: brand.palette ?? PALETTE,
  };
}

/** The pairs that must be told apart, with the ratio that WCAG AA asks of each. */
const PAIRS: [ColourName, ColourName, number][] = [
  ["text", "background", 4.5],
  ["button_text", "button", 4.5],
  ["button_text", "hover", 4.5],
  ["right", "background", 4.5],
  ["wrong", "background", 4.5],
  ["selected", "background", 3],
  ["progress", "background", 3],
  ["button", "background", 1.25],
];

export function poorContrasts(scheme: Scheme) {
  return PAIRS.map(([colour, ground, needed]) => ({
    colour,
    ground,
    needed,
    ratio: contrast(scheme[colour], scheme[ground]),
  })).filter(({ ratio, needed }) => ratio < needed);
}
