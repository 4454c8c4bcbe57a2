/** Where each item of a pairs question stands, given the joins made so far. */

import type { Asked, ShownFace } from "../kind";

export interface Prompt extends ShownFace {
  audio: string | null;
}

export interface ShownPairs extends Asked {
  kind: "pairs";
  left: Prompt[];
  right: ShownFace[];
}

export interface PairsKey {
  kind: "pairs";
  /** For each item on the left, the position of its partner. */
  right: number[];
}

/** A position on the left, then one on the right. */
export type Join = number[];

export interface Line {
  /** Differs with each try, so that each one flashes. */
  id: string;
  from: number;
  to: number;
  /** A `made` line is not judged yet, and a `key` line is one that the player missed. */
  state: "made" | "right" | "wrong" | "key";
}

/** Each item's latest try. */
export function linesSoFar(joins: readonly Join[], checks: readonly boolean[] | null): Line[] {
  const latest = new Map<number, Line>();
  joins.forEach(([from = 0, to = 0], at) => {
    const check = checks?.[at];
    const state = check === undefined ? "made" : check ? "right" : "wrong";
    latest.set(from, { id: `try-${at}`, from, to, state });
  });
  return [...latest.values()];
}

/** Each item's first try, which is the one that scores, and the truth where that was not it. */
export function linesAtTheEnd(joins: readonly Join[], partners: readonly number[]): Line[] {
  return partners.flatMap((partner, from): Line[] => {
    const at = joins.findIndex(([left]) => left === from);
    const to = joins[at]?.[1];
    const truth: Line = { id: `key-${from}`, from, to: partner, state: "key" };
    if (to === undefined) return [truth];
    const tried = { id: `try-${at}`, from, to };
    return to === partner ? [{ ...tried, state: "right" }] : [{ ...tried, state: "wrong" }, truth];
  });
}
