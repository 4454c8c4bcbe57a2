import { Keyboard } from "lucide-preact";
import { Field } from "../../../kit/Field";
import { defineTexts, useTexts } from "../../../shell/texts";
import { type KindEditor, type PartProps, rightTexts } from "../kind";
import { type Answers, replaced } from "../question";
import { Rows } from "../Rows";

const texts = defineTexts({
  es: {
    title: "Respuestas aceptadas",
    help: "No importan mayúsculas, tildes ni signos alrededor.",
    one: (n: number) => `Respuesta ${n}`,
    add: "Aceptar otra forma",
  },
  en: {
    title: "Accepted answers",
    help: "Case, accents and surrounding punctuation do not matter.",
    one: (n: number) => `Answer ${n}`,
    add: "Accept another spelling",
  },
});

function Fields({ value: { right }, onChange, errors }: PartProps<Answers["typed"]>) {
  const t = useTexts(texts);
  return (
    <Rows
      label={t.title}
      help={t.help}
      error={errors.right}
      items={right}
      onChange={(next) => onChange({ right: next })}
      blank=""
      fewest={1}
      most={20}
      add={t.add}
      nameOf={t.one}
      render={(text, at) => (
        <div class="qe-unlabelled qe-grow">
          <Field
            label={t.one(at + 1)}
            placeholder={t.one(at + 1)}
            autocomplete="off"
            error={errors[`right.${at}`]}
            value={text}
            onChange={(next) => onChange({ right: replaced(right, at, next) })}
          />
        </div>
      )}
    />
  );
}

export const typed: KindEditor<Answers["typed"]> = {
  name: { es: "Respuesta escrita", en: "Typed answer" },
  icon: Keyboard,
  Fields,
  toOptions: ({ right }) => right.map((text) => ({ text, right: true })),
  fromOptions(options) {
    const right = rightTexts(options);
    return { right: right.length ? right : [""] };
  },
};
