/** The fields that pick one, or several, of a fixed set of values. */

import { Segmented, Select } from "../../kit/choices";
import { FieldNote } from "../../kit/Field";
import { defineTexts, type Language, useLanguage, useTexts } from "../../shell/texts";
import type { EditorProps, FieldSchema } from "../manifest";
import { labelsOf } from "./scalars";
import { hintsOf } from "./schema";

const texts = defineTexts({ es: { none: "Sin elegir" }, en: { none: "Not set" } });

/** The most letters, in all, that fit side by side on a phone. */
const SEGMENTED_LETTERS = 36;

function optionsOf(field: FieldSchema, language: Language) {
  const listed = field.items ?? field;
  const names = { ...hintsOf(listed).choices, ...hintsOf(field).choices };
  return (listed.enum as (string | number)[]).map((value) => ({
    value,
    label: names[value]?.[language] ?? String(value),
  }));
}

export function ChoiceField(props: EditorProps) {
  const t = useTexts(texts);
  const { nullable } = props.schema;
  const options = optionsOf(props.schema, useLanguage());
  if (nullable) options.unshift({ value: "", label: t.none });
  const letters = options.map(({ label }) => label).join("").length;
  const Control = options.length <= 4 && letters <= SEGMENTED_LETTERS ? Segmented : Select;
  return (
    <Control
      {...labelsOf(props)}
      options={options}
      value={(props.value ?? "") as string | number}
      onChange={(value) => props.onChange(nullable && value === "" ? null : value)}
    />
  );
}

export function ChoicesField(props: EditorProps) {
  const { label, ...note } = labelsOf(props);
  const chosen: unknown[] = Array.isArray(props.value) ? props.value : [];
  const toggled = (value: unknown) =>
    chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <div class="form-checks">
        {optionsOf(props.schema, useLanguage()).map((option) => (
          <label key={option.value}>
            <input
              type="checkbox"
              checked={chosen.includes(option.value)}
              onChange={() => props.onChange(toggled(option.value))}
            />
            {option.label}
          </label>
        ))}
      </div>
      <FieldNote {...note} />
    </fieldset>
  );
}
