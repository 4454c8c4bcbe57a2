import { ToggleRight } from "lucide-preact";
import { Segmented, Switch } from "../../../kit/choices";
import { defineTexts, useTexts } from "../../../shell/texts";
import { type KindEditor, type PartProps, rightTexts } from "../kind";
import type { Answers } from "../question";

const texts = defineTexts({
  es: {
    right: "Respuesta correcta",
    statement: "Con «Verdadero» y «Falso»",
    yes_no: { yes: "Sí", no: "No" },
    true_false: { yes: "Verdadero", no: "Falso" },
  },
  en: {
    right: "Right answer",
    statement: "With “True” and “False”",
    yes_no: { yes: "Yes", no: "No" },
    true_false: { yes: "True", no: "False" },
  },
});

const DENIAL = /^(no|falso|false)$/i;
const TRUTH = /^(verdadero|true)$/i;

function Fields({ value, onChange, errors }: PartProps<Answers["yes_no"]>) {
  const t = useTexts(texts);
  const { yes, no } = t[value.labels ?? "yes_no"];
  return (
    <>
      <Segmented
        label={t.right}
        error={errors.right}
        options={[
          { value: "yes", label: yes },
          { value: "no", label: no },
        ]}
        value={value.right ? "yes" : "no"}
        onChange={(chosen) => onChange({ right: chosen === "yes" })}
      />
      <Switch
        label={t.statement}
        value={value.labels === "true_false"}
        onChange={(on) => onChange({ labels: on ? "true_false" : "yes_no" })}
      />
    </>
  );
}

export const yesNo: KindEditor<Answers["yes_no"]> = {
  name: { es: "Sí o no", en: "Yes or no" },
  icon: ToggleRight,
  Fields,
  toOptions: ({ right, labels = "yes_no" }, language) => [
    { text: texts[language][labels].yes, right },
    { text: texts[language][labels].no, right: !right },
  ],
  fromOptions: (options) => ({
    right: !rightTexts(options).some((text) => DENIAL.test(text)),
    labels: options.some(({ text = "" }) => TRUTH.test(text)) ? "true_false" : "yes_no",
  }),
};
