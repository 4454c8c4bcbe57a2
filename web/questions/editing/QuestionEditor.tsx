import { useRef } from "preact/hooks";
import { Select } from "../../kit/choices";
import { FieldNote, Labelled } from "../../kit/Field";
import type { Errors } from "../../panel/form/schema";
import { defineTexts, useLanguage, useTexts } from "../../shell/texts";
import { Extras, type Usual } from "./Extras";
import { asKind, editorOf, KIND_NAMES, KINDS, kindName } from "./kinds";
import { MediaFields } from "./MediaFields";
import type { KindName, Question } from "./question";
import "./question.css";

const texts = defineTexts({
  es: { text: "Enunciado", invite: "¿Qué quieres preguntar?", kind: "Cómo se responde" },
  en: { text: "Wording", invite: "What do you want to ask?", kind: "How it is answered" },
});

interface QuestionEditorProps {
  value: Question;
  onChange(value: Question): void;
  /** The server's messages, by dotted path below the question. */
  errors: Errors;
  /** Offer the question its own time and points. Leave out where a game has neither. */
  usual?: Usual;
  /** It is still being written, so what it lacks reads as a hint. */
  unfinished?: boolean;
}

/** One question of any kind, for any game. It needs the panel around it for the library. */
export function QuestionEditor(props: QuestionEditorProps) {
  const { value, onChange, errors } = props;
  const t = useTexts(texts);
  const language = useLanguage();
  const latest = useRef(value);
  latest.current = value;
  const lastChange = useRef<{ from: Question; to: Question } | null>(null);
  const change = (changes: object) => onChange({ ...latest.current, ...changes });
  const part = { value, errors, onChange: change };
  const { Fields } = editorOf(value);

  /** Trying one kind after another starts from the same question, so going back loses nothing. */
  function changeKind(kind: KindName): void {
    const from = lastChange.current?.to === value ? lastChange.current.from : value;
    lastChange.current = { from, to: asKind(from, kind, language) };
    onChange(lastChange.current.to);
  }

  return (
    <div class="qe qe-fields" data-unfinished={props.unfinished}>
      <FieldNote error={errors[""]} />
      <div class="qe-asking">
        <Labelled label={t.text} error={errors.text}>
          {(wiring) => (
            <textarea
              class="control qe-wording"
              rows={2}
              dir="auto"
              placeholder={t.invite}
              value={value.text ?? ""}
              onInput={(input) => change({ text: input.currentTarget.value })}
              {...wiring}
            />
          )}
        </Labelled>
        <MediaFields {...part} />
      </div>
      <Select<KindName>
        label={t.kind}
        options={KIND_NAMES.map((kind) => ({ value: kind, label: KINDS[kind].name[language] }))}
        value={kindName(value)}
        onChange={changeKind}
      />
      <Fields {...part} />
      <Extras {...part} usual={props.usual} />
    </div>
  );
}
