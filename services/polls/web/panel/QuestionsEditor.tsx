import { Button } from "@web/kit/Button";
import { Switch } from "@web/kit/choices";
import { FieldNote } from "@web/kit/Field";
import { SchemaFields } from "@web/panel/form/SchemaFields";
import { blankOf, errorsUnder, hintsOf } from "@web/panel/form/schema";
import type { EditorProps, FieldSchema } from "@web/panel/manifest";
import { ReorderableList } from "@web/panel/ReorderableList";
import { randomKey } from "@web/shell/session";
import { useLanguage, useTexts } from "@web/shell/texts";
import { Pencil, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { components } from "../api.generated";
import { texts } from "./texts";
import "./panel.css";

type Question = components["schemas"]["Question"];
type Option = components["schemas"]["Option"];
type Part<Value> = Pick<EditorProps<Value>, "value" | "onChange" | "errors" | "schema">;

const FIRST = ["text", "kind"];

/** Given here, so that rewording something later keeps its votes. */
const newId = () => randomKey().slice(0, 8);
const newOption = (text: string): Option => ({ id: newId(), text, colour: null });
const replaced = <T,>(items: readonly T[], index: number, item: T) =>
  items.map((old, at) => (at === index ? item : old));
const fieldOf = (schema: FieldSchema, name: string) => schema.properties?.[name] ?? {};

export default function QuestionsEditor(props: EditorProps<Question[]>) {
  const { value, onChange, errors, label } = props;
  const schema = props.schema.items ?? {};
  const t = useTexts(texts);
  const kinds = hintsOf(fieldOf(schema, "kind")).choices;
  const language = useLanguage();
  const [openId, setOpenId] = useState(value[0]?.id);

  function add(): void {
    const options = [1, 2].map((n) => newOption(t.option(n)));
    const added = { ...(blankOf(schema) as Question), id: newId(), text: t.newQuestion, options };
    onChange([...value, added]);
    setOpenId(added.id);
  }

  function card(question: Question, index: number) {
    const faults = errorsUnder(errors, index);
    const open = question.id === openId || Object.keys(faults).length > 0;
    return (
      <>
        <button
          type="button"
          class="poll-summary"
          aria-expanded={open}
          onClick={() => setOpenId(open ? undefined : question.id)}
        >
          <span>
            <b>
              {index + 1}. {question.text}
            </b>
            <small class="muted">{kinds?.[question.kind ?? "single"]?.[language]}</small>
          </span>
          {!open && <Pencil aria-hidden />}
        </button>
        {open && (
          <QuestionFields
            schema={schema}
            value={question}
            errors={faults}
            onChange={(next) => {
              setOpenId(next.id);
              onChange(replaced(value, index, next));
            }}
          />
        )}
      </>
    );
  }

  return (
    <fieldset class="form-group poll-questions">
      <legend class="field-label">{label}</legend>
      <FieldNote error={errors[""]} />
      <ReorderableList
        items={value}
        onChange={onChange}
        itemLabel={(_, index) => t.question(index + 1)}
        removable={value.length > 1}
        render={card}
      />
      <div>
        <Button variant="secondary" icon={Plus} onClick={add}>
          {t.addQuestion}
        </Button>
      </div>
    </fieldset>
  );
}

const hasOptions = ({ kind }: Question) => kind !== "text" && kind !== "yes_no";

function QuestionFields(props: Part<Question>) {
  const { schema, value: question, onChange, errors } = props;
  const t = useTexts(texts);
  const charted = question.kind !== "text" || question.charted;
  const apart = [...FIRST, "id", "options", ...(charted ? [] : ["chart"])];
  const rest = Object.keys(schema.properties ?? {}).filter((name) => !apart.includes(name));

  /** Options outlive a change of kind, so that trying another loses nothing. */
  function changeFirst(next: Question): void {
    if (next.kind !== question.kind) {
      const options = (next.options ?? []).filter(({ text }) => text.trim());
      while (hasOptions(next) && options.length < 2)
        options.push(newOption(t.option(options.length + 1)));
      onChange({ ...next, options });
    } else onChange(next);
  }

  return (
    <div class="poll-fields">
      <SchemaFields {...props} onChange={changeFirst} only={FIRST} />
      {hasOptions(question) && (
        <Options
          schema={fieldOf(schema, "options")}
          value={question.options ?? []}
          errors={errorsUnder(errors, "options")}
          onChange={(options) => onChange({ ...question, options })}
        />
      )}
      <SchemaFields {...props} only={rest} />
    </div>
  );
}

function Options({ schema, value, onChange, errors }: Part<Option[]>) {
  const t = useTexts(texts);
  const [coloured, setColoured] = useState(value.some(({ colour }) => colour));
  return (
    <div class="poll-fields">
      <FieldNote error={errors[""]} />
      <ReorderableList
        items={value}
        onChange={onChange}
        itemLabel={(_, index) => t.option(index + 1)}
        removable={value.length > 2}
        render={(option, index) => (
          <div class="poll-option-fields">
            <input
              class="control"
              aria-label={t.option(index + 1)}
              aria-invalid={`${index}.text` in errors}
              value={option.text}
              onFocus={({ currentTarget: input }) =>
                input.value === t.option(index + 1) && input.select()
              }
              onInput={({ currentTarget: { value: text } }) =>
                onChange(replaced(value, index, { ...option, text }))
              }
            />
            <FieldNote error={errors[`${index}.text`]} />
            {coloured && (
              <SchemaFields
                schema={schema.items ?? {}}
                value={option}
                errors={errorsUnder(errors, index)}
                onChange={(next) => onChange(replaced(value, index, next))}
                only={["colour"]}
              />
            )}
          </div>
        )}
      />
      {value.length < Number(schema.maxItems) && (
        <div>
          <Button
            variant="secondary"
            size="small"
            icon={Plus}
            onClick={() => onChange([...value, newOption(t.option(value.length + 1))])}
          >
            {t.addOption}
          </Button>
        </div>
      )}
      <Switch
        label={t.ownColours}
        value={coloured}
        onChange={(on) => {
          setColoured(on);
          if (!on) onChange(value.map((option) => ({ ...option, colour: null })));
        }}
      />
    </div>
  );
}
