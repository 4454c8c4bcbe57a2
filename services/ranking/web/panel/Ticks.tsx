import { type Controlled, FieldNote } from "@web/kit/Field";
import "@web/panel/form/form.css";

interface TicksProps extends Controlled<string[]> {
  options: readonly { value: string; label: string }[];
}

export function Ticks({ label, options, value: chosen, onChange, ...note }: TicksProps) {
  const toggled = (value: string) =>
    chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
  return (
    <fieldset class="field ranking-ticks">
      <legend class="field-label">{label}</legend>
      <div class="form-checks">
        {options.map(({ value, label }) => (
          <label key={value}>
            <input
              type="checkbox"
              checked={chosen.includes(value)}
              onChange={() => onChange(toggled(value))}
            />
            <bdi>{label}</bdi>
          </label>
        ))}
      </div>
      <FieldNote {...note} />
    </fieldset>
  );
}
