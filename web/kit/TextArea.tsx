import { type Controlled, Labelled } from "./Field";

export function TextArea(props: Controlled<string> & { rows?: number }) {
  const { value, onChange, rows = 3, ...labels } = props;
  return (
    <Labelled {...labels}>
      {(wiring) => (
        <textarea
          class="control"
          rows={rows}
          value={value}
          onInput={(input) => onChange(input.currentTarget.value)}
          {...wiring}
        />
      )}
    </Labelled>
  );
}
