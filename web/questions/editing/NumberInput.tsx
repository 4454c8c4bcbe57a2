import { useState } from "preact/hooks";
import { Field, type Labels } from "../../kit/Field";

interface NumberProps extends Labels {
  value: number | null | undefined;
  onChange(value: number | null): void;
  placeholder?: string | undefined;
}

/** Keeps what is being typed, such as "1.0", for as long as it means the current value. */
export function NumberInput({ value = null, onChange, ...field }: NumberProps) {
  const [typed, setTyped] = useState("");
  const read = (text: string) => (text === "" ? null : Number(text));
  return (
    <Field
      {...field}
      type="number"
      step="any"
      value={read(typed) === value ? typed : String(value ?? "")}
      onChange={(text) => {
        setTyped(text);
        onChange(read(text));
      }}
    />
  );
}
