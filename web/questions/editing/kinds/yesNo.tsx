import { ToggleRight } from "lucide-preact";
import { Segmented } from "../../../kit/choices";
import { defineTexts, useTexts } from "../../../shell/texts";
import { type KindEditor, type PartProps, rightTexts } from "../kind";
import type { Answers } from "../question";

const texts = defineTexts({
  es: { right: "Respuesta correcta", yes: "Sí", no: "No" },
  en: { right: "Right answer", yes: "Yes", no: "No" },
});

const DENIAL = /^(no|falso|false)$/i;

function Fields({ value, onChange, errors }: PartProps<Answers["yes_no"]>) {
  const t = useTexts(texts);
  return (
    <Segmented
      label={t.right}
      error={errors.right}
      options={[
        { value: "yes", label: t.yes },
        { value: "no", label: t.no },
      ]}
      value={value.right ? "yes" : "no"}
      onChange={(chosen) => onChange({ right: chosen === "yes" })}
    />
  );
}

export const yesNo: KindEditor<Answers["yes_no"]> = {
  name: { es: "Sí o no", en: "Yes or no" },
  icon: ToggleRight,
  Fields,
  toOptions: ({ right }, language) => [
    { text: texts[language].yes, right },
    { text: texts[language].no, right: !right },
  ],
  fromOptions: (options) => ({ right: !rightTexts(options).some((text) => DENIAL.test(text)) }),
};
