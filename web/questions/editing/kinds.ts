import type { Language } from "../../shell/texts";
import { type KindEditor, rightTexts } from "./kind";
import { multiple } from "./kinds/multiple";
import { number } from "./kinds/number";
import { pairs } from "./kinds/pairs";
import { single } from "./kinds/single";
import { typed } from "./kinds/typed";
import { yesNo } from "./kinds/yesNo";
import { type Answers, isBlank, type KindName, type Question } from "./question";

export const KINDS: { [K in KindName]: KindEditor<Answers[K]> } = {
  single,
  multiple,
  yes_no: yesNo,
  typed,
  number,
  pairs,
};

export const KIND_NAMES = Object.keys(KINDS) as KindName[];

export const kindName = (question: Question) => question.kind ?? "single";
export const editorOf = (question: Question) =>
  KINDS[kindName(question)] as unknown as KindEditor<Question>;

export const blankQuestion = (kind: KindName) =>
  ({ kind, text: "", ...KINDS[kind].fromOptions([]) }) as Question;

/** The same question as another kind, with as much of its answer as that kind can hold. */
export function asKind(question: Question, kind: KindName, language: Language): Question {
  if (kindName(question) === kind) return question;
  const { text, media, seconds, points, explanation, background } = question;
  const options = editorOf(question).toOptions(question, language);
  const answer = KINDS[kind].fromOptions(options.filter((option) => !isBlank(option)));
  const order = "options" in question && "options" in answer && { lock_order: question.lock_order };
  const common = { text, media, seconds, points, explanation, background };
  return { kind, ...common, ...answer, ...order } as Question;
}

export function describeKey(question: Question, language: Language): string {
  const editor = editorOf(question);
  return editor.describe?.(question) ?? rightTexts(editor.toOptions(question, language)).join(", ");
}
