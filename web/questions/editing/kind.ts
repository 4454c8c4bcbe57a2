import type { LucideIcon } from "lucide-preact";
import type { ComponentType } from "preact";
import type { Errors } from "../../panel/form/schema";
import type { Language, Texts } from "../../shell/texts";
import type { Option } from "./question";

export interface PartProps<Part> {
  value: Part;
  /** Takes only the fields that changed. */
  onChange(changes: Partial<Part>): void;
  /** By dotted path below the question. */
  errors: Errors;
}

/** How one kind of question is written. */
export interface KindEditor<Answer> {
  name: Texts<string>;
  icon: LucideIcon;
  Fields: ComponentType<PartProps<Answer>>;
  /** Options are what every kind can be told as, so they carry a question from kind to kind. */
  toOptions(answer: Answer, language: Language): Option[];
  /** Given none, a new question's answer. */
  fromOptions(options: Option[]): Answer;
  /** The key in a few words, where the right options do not say it. */
  describe?(answer: Answer): string;
}

export const rightTexts = (options: Option[]) =>
  options.flatMap(({ right, text }) => (right && text ? text : []));
