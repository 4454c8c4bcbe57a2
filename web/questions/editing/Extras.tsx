import { ChevronRight } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { AssetField } from "../../brand/AssetField";
import { Segmented } from "../../kit/choices";
import { TextArea } from "../../kit/TextArea";
import { defineTexts, useTexts } from "../../shell/texts";
import type { PartProps } from "./kind";
import { NumberInput } from "./NumberInput";
import type { Common } from "./question";

const texts = defineTexts({
  es: {
    more: "Tiempo, puntos, explicación y fondo",
    moreUnscored: "Explicación y fondo",
    seconds: "Segundos propios",
    points: "Puntos propios",
    explanation: "Explicación",
    explanationHelp: "Se muestra junto con la respuesta correcta.",
    shown: "Mostrar la explicación",
    inline: "Bajo la respuesta",
    dialog: "En una ventana",
    background: "Fondo de esta pregunta",
  },
  en: {
    more: "Time, points, explanation and background",
    moreUnscored: "Explanation and background",
    seconds: "Its own seconds",
    points: "Its own points",
    explanation: "Explanation",
    explanationHelp: "Shown with the right answer.",
    shown: "Show the explanation",
    inline: "Under the answer",
    dialog: "In a dialog",
    background: "This question's background",
  },
});

/** What applies to a question with no time or points of its own. */
export interface Usual {
  seconds?: number;
  points?: number;
}

const FOLDED = /^(seconds|points|explanation|background)\b/;

/** What few questions need, folded until it is wanted or at fault. */
export function Extras({ value, onChange, errors, usual }: PartProps<Common> & { usual?: Usual }) {
  const { explanation } = value;
  const t = useTexts(texts);
  const [open, setOpen] = useState(false);
  const faulty = Object.keys(errors).some((path) => FOLDED.test(path));
  useLayoutEffect(() => {
    if (faulty) setOpen(true);
  }, [faulty]);
  return (
    <div class="qe-extras">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <ChevronRight aria-hidden />
        {usual ? t.more : t.moreUnscored}
      </button>
      {open && (
        <div class="qe-fields">
          {usual && (
            <div class="qe-columns">
              {(["seconds", "points"] as const).map((name) => (
                <NumberInput
                  key={name}
                  label={t[name]}
                  placeholder={usual[name]?.toString()}
                  error={errors[name]}
                  value={value[name]}
                  onChange={(next) => onChange({ [name]: next })}
                />
              ))}
            </div>
          )}
          <TextArea
            label={t.explanation}
            help={t.explanationHelp}
            error={errors["explanation.text"]}
            rows={2}
            value={explanation?.text ?? ""}
            onChange={(text) => onChange({ explanation: text ? { ...explanation, text } : null })}
          />
          {explanation && (
            <Segmented<"inline" | "dialog">
              label={t.shown}
              options={[
                { value: "inline", label: t.inline },
                { value: "dialog", label: t.dialog },
              ]}
              value={explanation.shown ?? "inline"}
              onChange={(shown) => onChange({ explanation: { ...explanation, shown } })}
            />
          )}
          <AssetField
            kind="image"
            label={t.background}
            error={errors.background}
            value={value.background}
            onChange={(background) => onChange({ background })}
          />
        </div>
      )}
    </div>
  );
}
