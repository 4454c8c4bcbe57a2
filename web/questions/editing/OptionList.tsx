import { Check } from "lucide-preact";
import { useId } from "preact/hooks";
import { Switch } from "../../kit/choices";
import { errorsUnder } from "../../panel/form/schema";
import { defineTexts, useTexts } from "../../shell/texts";
import { FaceField } from "./FaceField";
import type { PartProps } from "./kind";
import { type Option, replaced, type WithOptions } from "./question";
import { Rows } from "./Rows";

const texts = defineTexts({
  es: {
    title: "Opciones",
    markOne: "Marca la correcta.",
    markSeveral: "Marca todas las correctas.",
    option: (n: number) => `Opción ${n}`,
    right: (n: number) => `Correcta: opción ${n}`,
    add: "Añadir opción",
    lock: "Mantener este orden",
    lockHelp: "Para opciones como «todas las anteriores».",
  },
  en: {
    title: "Options",
    markOne: "Mark the right one.",
    markSeveral: "Mark all the right ones.",
    option: (n: number) => `Option ${n}`,
    right: (n: number) => `Right: option ${n}`,
    add: "Add option",
    lock: "Keep this order",
    lockHelp: "For an option such as “all of the above”.",
  },
});

export function OptionList(props: PartProps<WithOptions> & { several?: boolean }) {
  const { value, onChange, errors, several } = props;
  const { options, lock_order: locked = false } = value;
  const t = useTexts(texts);
  const group = useId();
  const mark = (index: number) =>
    options.map((option, at) => {
      const right = several ? (at === index) !== Boolean(option.right) : at === index;
      return { ...option, right };
    });
  return (
    <>
      <Rows<Option>
        label={t.title}
        help={several ? t.markSeveral : t.markOne}
        error={errors.options}
        items={options}
        onChange={(next) => onChange({ options: next })}
        blank={{}}
        add={t.add}
        nameOf={t.option}
        ordered={locked}
        render={(option, at) => (
          <>
            <label class="qe-mark" title={t.right(at + 1)}>
              <input
                type={several ? "checkbox" : "radio"}
                name={group}
                aria-label={t.right(at + 1)}
                checked={option.right ?? false}
                onChange={() => onChange({ options: mark(at) })}
              />
              <Check aria-hidden />
            </label>
            <FaceField
              label={t.option(at + 1)}
              errors={errorsUnder(errors, `options.${at}`)}
              value={option}
              onChange={(face) => onChange({ options: replaced(options, at, face) })}
            />
          </>
        )}
      />
      <Switch
        label={t.lock}
        help={t.lockHelp}
        value={locked}
        onChange={(lock_order) => onChange({ lock_order })}
      />
    </>
  );
}
