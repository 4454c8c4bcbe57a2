/** A question as it is written: with its key, and maybe unfinished. The server judges it. */

import type { Icon } from "../icons";

export interface Face {
  text?: string;
  icon?: Icon | null;
  image?: string | null;
  /** Only on the left of a pair. */
  audio?: string | null;
}

export interface Option extends Face {
  right?: boolean;
}

export type Media =
  | { type: "image"; link: string; description?: string }
  | { type: "video" | "vimeo"; link: string; autoplay?: boolean; muted?: boolean }
  | {
      type: "audio";
      link: string;
      autoplay?: boolean;
      max_seconds?: number | null;
      replay?: boolean;
    };

export interface Common {
  text?: string;
  media?: Media | null;
  seconds?: number | null;
  points?: number | null;
  explanation?: { text: string; shown?: "inline" | "dialog" } | null;
  background?: string | null;
}

export interface WithOptions {
  options: Option[];
  lock_order?: boolean;
}

/** What each kind adds. */
export interface Answers {
  single: WithOptions;
  multiple: WithOptions & { partial?: boolean };
  yes_no: { right: boolean; labels?: "yes_no" | "true_false" };
  typed: { right: string[] };
  number: { right: number | null; tolerance?: number; unit?: string };
  pairs: { pairs: { left: Face; right: Face }[] };
}

export type KindName = keyof Answers;
export type Question = { [K in KindName]: Common & { kind?: K } & Answers[K] }[KindName];

export const FEWEST_ROWS = 2;
export const MOST_ROWS = 8;

export const isBlank = (face: Face) => !(face.text || face.icon || face.image || face.audio);

export const replaced = <T>(items: readonly T[], index: number, item: T) =>
  items.map((old, at) => (at === index ? item : old));

export const without = <T>(items: readonly T[], index: number) =>
  items.filter((_, at) => at !== index);

export const inserted = <T>(items: readonly T[], index: number, item: T) => [
  ...items.slice(0, index),
  item,
  ...items.slice(index),
];

export const moved = <T>(items: readonly T[], from: number, to: number) =>
  inserted(without(items, from), to, items[from] as T);

/** As many rows as a list may have, made up with blanks. */
export function rowsFrom<T>(items: readonly T[], blank: () => T): T[] {
  const missing = Math.max(0, FEWEST_ROWS - items.length);
  return [...items.slice(0, MOST_ROWS), ...Array.from({ length: missing }, blank)];
}
