import type { Kind } from "./kind";
import { type ShownSingle, type SingleKey, single } from "./single";

export type Shown = ShownSingle;
export type Key = SingleKey;
export type Value = number;

const kinds: Record<Shown["kind"], Kind<Shown, Key, Value>> = { single };

export const kindOf = (question: Shown) => kinds[question.kind];
