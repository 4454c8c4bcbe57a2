import { Minus, Plus } from "lucide-preact";
import { useId } from "preact/hooks";
import { defineTexts, useTexts } from "../shell/texts";
import { IconButton } from "./Button";
import { type Controlled, FieldNote, Labelled } from "./Field";

const texts = defineTexts({
  es: { less: "Menos", more: "Más" },
  en: { less: "Less", more: "More" },
});

interface Choice<T> extends Controlled<T> {
  options: readonly { value: T; label: string }[];
}

export function Select<T extends string | number>(props: Choice<T>) {
  const { value, options, onChange, ...labels } = props;
  return (
    <Labelled {...labels}>
      {(wiring) => (
        <select
          class="control"
          value={value}
          onChange={(change) => {
            const chosen = options[change.currentTarget.selectedIndex];
            if (chosen) onChange(chosen.value);
          }}
          {...wiring}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function Segmented<T extends string | number>(props: Choice<T>) {
  const id = useId();
  return (
    <fieldset class="field" aria-describedby={props.error || props.help ? id : undefined}>
      <legend class="field-label">{props.label}</legend>
      <div class="segmented">
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={id}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      <FieldNote id={id} help={props.help} error={props.error} />
    </fieldset>
  );
}

export function Switch({ value, onChange, ...labels }: Controlled<boolean>) {
  return (
    <div class="switch">
      <Labelled {...labels}>
        {(wiring) => (
          <input
            type="checkbox"
            role="switch"
            checked={value}
            aria-checked={value}
            onChange={() => onChange(!value)}
            {...wiring}
          />
        )}
      </Labelled>
    </div>
  );
}

export function Stepper(props: Controlled<number> & { min: number; max: number; step?: number }) {
  const { value, onChange, min, max, step = 1, ...labels } = props;
  const t = useTexts(texts);
  const within = (wanted: number) => Math.min(max, Math.max(min, Math.round(wanted)));
  return (
    <Labelled {...labels}>
      {(wiring) => (
        <div class="stepper">
          <IconButton
            variant="secondary"
            icon={Minus}
            label={t.less}
            disabled={value <= min}
            onClick={() => onChange(within(value - step))}
          />
          <input
            class="control numeric"
            type="number"
            inputMode="numeric"
            min={min}
            max={max}
            value={value}
            onChange={({ currentTarget: input }) => {
              const next = input.value === "" ? value : within(input.valueAsNumber);
              input.value = String(next);
              onChange(next);
            }}
            {...wiring}
          />
          <IconButton
            variant="secondary"
            icon={Plus}
            label={t.more}
            disabled={value >= max}
            onClick={() => onChange(within(value + step))}
          />
        </div>
      )}
    </Labelled>
  );
}
