import { Cable, CornerDownRight } from "lucide-preact";
import { errorsUnder } from "../../../panel/form/schema";
import { defineTexts, useTexts } from "../../../shell/texts";
import { FaceField } from "../FaceField";
import type { KindEditor, PartProps } from "../kind";
import { type Answers, type Face, replaced, rowsFrom } from "../question";
import { Rows } from "../Rows";

type Pair = Answers["pairs"]["pairs"][number];

const texts = defineTexts({
  es: {
    title: "Parejas",
    help: "Escribe cada elemento con su pareja. Al jugar, las parejas se mezclan.",
    left: (n: number) => `Elemento ${n}`,
    right: (n: number) => `Pareja ${n}`,
    add: "Añadir pareja",
  },
  en: {
    title: "Pairs",
    help: "Write each item with its partner. Partners are shuffled in play.",
    left: (n: number) => `Item ${n}`,
    right: (n: number) => `Partner ${n}`,
    add: "Add pair",
  },
});

const blank = (): Pair => ({ left: {}, right: {} });
const silent = ({ text, icon, image }: Face): Face => ({ text, icon, image });

function Fields({ value: { pairs }, onChange, errors }: PartProps<Answers["pairs"]>) {
  const t = useTexts(texts);
  const side = (name: keyof Pair, pair: Pair, at: number) => (
    <FaceField
      label={t[name](at + 1)}
      audible={name === "left"}
      errors={errorsUnder(errors, `pairs.${at}.${name}`)}
      value={pair[name]}
      onChange={(face) => onChange({ pairs: replaced(pairs, at, { ...pair, [name]: face }) })}
    />
  );
  return (
    <Rows
      label={t.title}
      help={t.help}
      error={errors.pairs}
      items={pairs}
      onChange={(next) => onChange({ pairs: next })}
      blank={blank()}
      add={t.add}
      nameOf={t.right}
      render={(pair, at) => (
        <div class="qe-pair qe-grow">
          {side("left", pair, at)}
          <div>
            <CornerDownRight aria-hidden />
            {side("right", pair, at)}
          </div>
        </div>
      )}
    />
  );
}

export const pairs: KindEditor<Answers["pairs"]> = {
  name: { es: "Unir parejas", en: "Match pairs" },
  icon: Cable,
  Fields,
  toOptions: (answer) => answer.pairs.map(({ left }) => silent(left)),
  fromOptions(options) {
    const started = options.map((option) => ({ left: silent(option), right: {} }));
    return { pairs: rowsFrom<Pair>(started, blank) };
  },
  describe: (answer) =>
    answer.pairs
      .flatMap(({ left, right }) => (right.text ? `${left.text || "…"} → ${right.text}` : []))
      .join(", "),
};
