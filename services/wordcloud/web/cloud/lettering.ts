/** Words as they are set: their lines, their ink's extent and their colour. */

import type { Brand } from "@web/brand/brand";
import { readable } from "@web/brand/colour";
import { schemeOf } from "@web/brand/scheme";
import type { Word } from "../view";
import type { Measured } from "./sizes";

export const WEIGHT = 700;
const LINE_EMS = 12;
const CHARACTERS = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gu;
const SAMPLE_PX = 100;

/** All in ems. Lines are one em apart. */
export interface Lettering {
  lines: string[];
  width: number;
  height: number;
  /** From the top to the first baseline. */
  ascent: number;
  /** The CSS line height that puts the baseline there. */
  leading: number;
}

export type SetWord = Word & Measured & Lettering;

/** A long phrase takes even lines, so that it stays whole and readable on a phone. */
export function linesOf(text: string, emsOf: (text: string) => number): string[] {
  const pieces = (text.match(/\S+\s*/g) ?? [text]).flatMap((piece) =>
    emsOf(piece.trim()) > LINE_EMS ? (piece.match(CHARACTERS) ?? []) : piece,
  );
  function wrapped(limit: number): string[] {
    const lines: string[] = [];
    for (const piece of pieces) {
      const last = lines[lines.length - 1];
      if (last && emsOf((last + piece).trim()) <= limit) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
    return lines;
  }
  const fewest = wrapped(LINE_EMS);
  for (let limit = emsOf(text) / fewest.length; limit < LINE_EMS; limit += 0.5) {
    const lines = wrapped(limit);
    if (lines.length === fewest.length) return lines;
  }
  return fewest;
}

export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw");
  return pen;
}

/** Measures each text once. Make another when a font arrives. */
export function typesetter(family: string): (word: Word) => SetWord {
  const pen = penOf(document.createElement("canvas"));
  pen.font = `${WEIGHT} ${SAMPLE_PX}px ${family}`;
  const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = pen.measureText("x");
  const lift = (above - below) / SAMPLE_PX || 0.7;
  const known = new Map<string, Lettering>();

  function measure(text: string): Lettering {
    const lines = linesOf(text, (part) => pen.measureText(part).width / SAMPLE_PX);
    const inks = lines.map((line) => pen.measureText(line.trim()));
    const ascent = Math.max(0.6, lift / 2, (inks[0]?.actualBoundingBoxAscent ?? 0) / SAMPLE_PX);
    const descent = Math.max(0, (inks[inks.length - 1]?.actualBoundingBoxDescent ?? 0) / SAMPLE_PX);
    const width = Math.max(...inks.map((ink) => ink.width)) / SAMPLE_PX + 0.03;
    const height = ascent + lines.length - 1 + descent;
    return { lines, width, height, ascent, leading: 2 * ascent - lift };
  }

  return (word) => {
    const lettering = known.get(word.text) ?? measure(word.text);
    known.set(word.text, lettering);
    return { ...word, ...lettering };
  };
}

/** The brand's palette is chosen for bars and buttons. As text, a colour may need adjusting. */
export function inksOf(brand: Brand) {
  const { palette, background, text } = schemeOf(brand);
  const inks = palette.map((colour) => readable(colour, background, 5));
  return { ground: background, inkOf: (word: Word) => inks[word.colour % inks.length] ?? text };
}
