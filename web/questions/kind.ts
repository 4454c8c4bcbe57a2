/** What a game hands to any kind of question. It knows nothing of rooms, clocks or scores. */

import type { ComponentChildren, ComponentType } from "preact";

export interface AnsweringProps<Shown, Key, Value> {
  question: Shown;
  /** The answer given, which locks the question. */
  value: Value | null;
  locked: boolean;
  /** Once it may be known. */
  answerKey: Key | null;
  onAnswer(value: Value): void;
  /** Shown between the wording and the controls. */
  children?: ComponentChildren;
}

export interface RevealProps<Shown, Key> {
  question: Shown;
  answerKey: Key;
  counts: readonly number[];
}

/** `Stage` and `Reveal` fill the height that they are given. */
export interface Kind<Shown, Key, Value> {
  Answering: ComponentType<AnsweringProps<Shown, Key, Value>>;
  Stage: ComponentType<{ question: Shown }>;
  Reveal: ComponentType<RevealProps<Shown, Key>>;
}
