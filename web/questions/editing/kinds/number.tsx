import { Hash } from "lucide-preact";
import { Field } from "../../../kit/Field";
import { defineTexts, useLanguage, useTexts } from "../../../shell/texts";
import { type KindEditor, type PartProps, rightTexts } from "../kind";
import { NumberInput } from "../NumberInput";
import type { Answers } from "../question";

const texts = defineTexts({
  es: {
    right: "Número correcto",
    tolerance: "Margen (±)",
    unit: "Unidad",
    range: (from: string, to: string) => `Se acepta de ${from} a ${to}`,
  },
  en: {
    right: "Right number",
    tolerance: "Tolerance (±)",
    unit: "Unit",
    range: (from: string, to: string) => `Accepts ${from} to ${to}`,
  },
});

function Fields({ value, onChange, errors }: PartProps<Answers["number"]>) {
  const { right, tolerance = 0, unit = "" } = value;
  const t = useTexts(texts);
  const { format } = new Intl.NumberFormat(useLanguage(), { maximumSignificantDigits: 14 });
  return (
    <div class="field">
      <div class="qe-columns">
        <NumberInput
          label={t.right}
          error={errors.right}
          value={right}
          onChange={(next) => onChange({ right: next })}
        />
        <NumberInput
          label={t.tolerance}
          error={errors.tolerance}
          placeholder="0"
          value={value.tolerance}
          onChange={(next) => onChange({ tolerance: next ?? undefined })}
        />
        <Field
          label={t.unit}
          error={errors.unit}
          autocomplete="off"
          value={unit}
          onChange={(next) => onChange({ unit: next })}
        />
      </div>
      {right !== null && tolerance > 0 && (
        <p class="field-help">
          {t.range(format(right - tolerance), format(right + tolerance))} {unit}
        </p>
      )}
    </div>
  );
}

export const number: KindEditor<Answers["number"]> = {
  name: { es: "Número", en: "Number" },
  icon: Hash,
  Fields,
  toOptions: ({ right }) => [{ text: String(right ?? ""), right: true }],
  fromOptions(options) {
    // "1.000" is one or a thousand depending on who wrote it, so it is not guessed at.
    const plain = rightTexts(options).find((text) => /^-?\d+([.,](\d{1,2}|\d{4,}))?$/.test(text));
    return { right: plain ? Number(plain.replace(",", ".")) : null };
  },
  describe: ({ right, tolerance, unit }) =>
    right === null ? "" : [right, tolerance ? `± ${tolerance}` : "", unit].join(" ").trim(),
};
