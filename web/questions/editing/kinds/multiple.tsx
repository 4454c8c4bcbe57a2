import { ListChecks } from "lucide-preact";
import { Switch } from "../../../kit/choices";
import { defineTexts, useTexts } from "../../../shell/texts";
import type { KindEditor, PartProps } from "../kind";
import { OptionList } from "../OptionList";
import { type Answers, rowsFrom } from "../question";

const texts = defineTexts({
  es: {
    partial: "Dar puntos parciales",
    help: "Cada acierto suma su parte y cada error resta. Si no, es todo o nada.",
  },
  en: {
    partial: "Give partial credit",
    help: "Each right pick adds its share and each wrong one takes away. Otherwise, all or nothing.",
  },
});

function Fields(props: PartProps<Answers["multiple"]>) {
  const t = useTexts(texts);
  return (
    <>
      <OptionList {...props} several />
      <Switch
        label={t.partial}
        help={t.help}
        value={props.value.partial ?? false}
        onChange={(partial) => props.onChange({ partial })}
      />
    </>
  );
}

export const multiple: KindEditor<Answers["multiple"]> = {
  name: { es: "Varias correctas", en: "Several right options" },
  icon: ListChecks,
  Fields,
  toOptions: ({ options }) => options,
  fromOptions: (options) => ({ options: rowsFrom(options, () => ({})) }),
};
