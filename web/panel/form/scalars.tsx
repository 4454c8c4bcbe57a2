/** The fields that hold one text, number, switch or moment. */

import { useState } from "preact/hooks";
import { Switch } from "../../kit/choices";
import { Field } from "../../kit/Field";
import { TextArea } from "../../kit/TextArea";
import { useLanguage } from "../../shell/texts";
import { usePanel } from "../context";
import type { EditorProps } from "../manifest";
import { browserZone, instantOf, wallTime, zoneName } from "../zones";

export const labelsOf = ({ label, help, errors }: EditorProps) => ({
  label,
  help,
  error: Object.values(errors)[0],
});

const textOf = ({ value, onChange, schema }: EditorProps) => ({
  value: String(value ?? ""),
  onChange: (text: string) => onChange(text === "" && schema.nullable ? null : text),
});

export const TextField = (props: EditorProps) => (
  <Field {...labelsOf(props)} {...textOf(props)} autocomplete="off" />
);

export const ParagraphField = (props: EditorProps) => (
  <TextArea {...labelsOf(props)} {...textOf(props)} />
);

export const SwitchField = (props: EditorProps) => (
  <Switch {...labelsOf(props)} value={props.value === true} onChange={props.onChange} />
);

/** Keep what is being typed, such as "1.0", for as long as it means the current value. */
function useTyped(props: EditorProps, shown: string, read: (text: string) => unknown) {
  const [typed, setTyped] = useState<{ text: string; value: unknown } | null>(null);
  return {
    value: typed && typed.value === props.value ? typed.text : shown,
    onChange(text: string) {
      const value = text === "" ? null : read(text);
      setTyped({ text, value });
      props.onChange(value);
    },
  };
}

/** A number out of range is not corrected here: the server says what is wrong with it. */
export function NumberField(props: EditorProps) {
  const { type, minimum, maximum } = props.schema;
  return (
    <div class="form-number">
      <Field
        {...labelsOf(props)}
        {...useTyped(props, String(props.value ?? ""), Number)}
        type="number"
        step={type === "integer" ? 1 : "any"}
        min={minimum as number | undefined}
        max={maximum as number | undefined}
      />
    </div>
  );
}

export function MomentField(props: EditorProps) {
  const language = useLanguage();
  const zone = usePanel().event?.timezone ?? browserZone();
  const instant = typeof props.value === "string" ? props.value : null;
  const shown = instant ? wallTime(instant, zone) : "";
  return (
    <div class="form-moment">
      <Field
        {...labelsOf(props)}
        {...useTyped(props, shown, (wall) => instantOf(wall, zone))}
        help={`${props.help ?? ""} ${zoneName(instant ?? Date.now(), zone, language)}.`.trim()}
        type="datetime-local"
        max="9999-12-30T23:59"
      />
    </div>
  );
}
