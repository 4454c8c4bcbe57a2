import { useEffect } from "preact/hooks";
import { type Deferred, deferred, players } from "./deferred";
import type { Kind, Media } from "./kind";
import type { MultipleKey, ShownMultiple } from "./multiple";
import type { NumberKey, ShownNumber } from "./number";
import type { Join, PairsKey, ShownPairs } from "./pairs/joins";
import { type ShownSingle, type SingleKey, single } from "./single";
import type { ShownTyped, TypedKey } from "./typed";
import type { ShownYesNo, YesNoKey } from "./yesNo";

export type Shown =
  ShownSingle | ShownMultiple | ShownYesNo | ShownTyped | ShownNumber | ShownPairs;
export type Key = SingleKey | MultipleKey | YesNoKey | TypedKey | NumberKey | PairsKey;
export type Value = number | boolean | string | number[] | Join[];

const small = {
  multiple: deferred(async () => (await import("./multiple")).multiple),
  yes_no: deferred(async () => (await import("./yesNo")).yesNo),
  typed: deferred(async () => (await import("./typed")).typed),
  number: deferred(async () => (await import("./number")).number),
};

const kinds: Record<Shown["kind"], Deferred<unknown>> = {
  single: { preload() {}, use: () => single },
  ...small,
  pairs: deferred(async () => (await import("./pairs/pairs")).pairs),
};

/** For a component that shows one question for as long as it is mounted. */
export function useKind(question: Shown) {
  // The server sends a question, its key and its answer in the forms of one and the same kind.
  return kinds[question.kind].use() as Kind<Shown, Key, Value> | null | undefined;
}

/** A game of many questions that goes beyond plain text once is likely to do so again. */
export function useForesight(question: Shown | null): void {
  useEffect(() => {
    if (question && (question.kind !== "single" || question.media)) preloadQuestions();
  }, []);
}

/** Fetch what one question needs, before its clock starts. */
export function preloadQuestion(kind: Shown["kind"], medium: Media["type"] | null): void {
  kinds[kind].preload();
  if (medium && medium !== "image") players.preload();
}

/** Fetch all that any question may need, so that none waits for it while a clock runs. */
export function preloadQuestions(): void {
  for (const part of [...Object.values(kinds), players]) part.preload();
}

/** As much of that as a phone's budget allows for a game that may be plain text. */
export function preloadSmallKinds(): void {
  for (const kind of Object.values(small)) kind.preload();
}

/** Such an answer is sent again, longer, with each part. */
export const isInParts = (question: Shown) => question.kind === "pairs";

/** How far an answer in parts has got. */
export const partsOf = (value: Value | null | undefined) =>
  Array.isArray(value) ? value.length : 0;
