/** What a game hands to any kind of question. It knows nothing of rooms, clocks or scores. */

import type { ComponentType } from "preact";
import type { Icon } from "./icons";

export interface Film {
  type: "video" | "vimeo";
  link: string;
  autoplay?: boolean;
  muted?: boolean;
}

export interface Recording {
  type: "audio";
  link: string;
  autoplay?: boolean;
  max_seconds?: number | null;
  replay?: boolean;
}

export type Media = { type: "image"; link: string; description?: string } | Film | Recording;

/** What every kind shows. */
export interface Asked {
  text: string;
  media: Media | null;
  background: string | null;
}

export interface ShownFace {
  text: string;
  icon: Icon | null;
  image: string | null;
}

export interface Explanation {
  text: string;
  shown?: "inline" | "dialog";
}

export interface AnsweringProps<Shown, Key, Value> {
  question: Shown;
  /** The answer given. It locks the question, unless the kind is answered in parts. */
  value: Value | null;
  /** Whether each part is right, as far as is known. Null when nothing is told before the key. */
  checks: readonly boolean[] | null;
  locked: boolean;
  /** Once it may be known. */
  answerKey: Key | null;
  onAnswer(value: Value): void;
}

/** How a crowd answered. */
export interface Tally {
  counts: readonly number[];
  answered: number;
  right: number;
}

export interface RevealProps<Shown, Key> extends Tally {
  question: Shown;
  answerKey: Key;
}

/** A kind draws what goes under the wording and the media. */
export interface Kind<Shown, Key, Value> {
  Answering: ComponentType<AnsweringProps<Shown, Key, Value>>;
  Stage: ComponentType<{ question: Shown }>;
  Reveal: ComponentType<RevealProps<Shown, Key>>;
}
