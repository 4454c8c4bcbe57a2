import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

export interface Labels {
  label: string;
  help?: string;
  error?: string | null | undefined;
}

interface Wiring {
  id: string;
  "aria-describedby": string | undefined;
  "aria-invalid": boolean;
}

/** A label, help and error around any control. */
export function Labelled(props: Labels & { children: (wiring: Wiring) => ComponentChildren }) {
  const { label, help, error } = props;
  const id = useId();
  const note = error || help ? `${id}-note` : undefined;
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      {props.children({ id, "aria-describedby": note, "aria-invalid": Boolean(error) })}
      <FieldNote id={note} help={help} error={error} />
    </div>
  );
}

export function FieldNote({ id, help, error }: Omit<Labels, "label"> & { id?: string }) {
  if (error)
    return (
      <p key="error" id={id} class="field-error" role="alert">
        {error}
      </p>
    );
  return help ? (
    <p id={id} class="field-help">
      {help}
    </p>
  ) : null;
}

export interface Controlled<T> extends Labels {
  value: T;
  onChange(value: T): void;
}

type FieldProps = Controlled<string> &
  Omit<ComponentProps<"input">, keyof Controlled<string> | "class"> & {
    /** Large, spaced capitals for a code that is read off a screen. */
    code?: boolean;
  };

export function Field({ label, help, error, onChange, code, ...native }: FieldProps) {
  return (
    <Labelled label={label} help={help} error={error}>
      {(wiring) => (
        <input
          class={code ? "control control-code" : "control"}
          onInput={(input) => onChange(input.currentTarget.value)}
          {...(code && { autocomplete: "off", autocapitalize: "characters", spellcheck: false })}
          {...wiring}
          {...native}
        />
      )}
    </Labelled>
  );
}
