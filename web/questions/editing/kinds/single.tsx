import { CircleDot } from "lucide-preact";
import type { KindEditor } from "../kind";
import { OptionList } from "../OptionList";
import { type Answers, type Option, rowsFrom } from "../question";

export const single: KindEditor<Answers["single"]> = {
  name: { es: "Una correcta", en: "One right option" },
  icon: CircleDot,
  Fields: (props) => <OptionList {...props} />,
  toOptions: ({ options }) => options,
  fromOptions(options) {
    const first = options.find((option) => option.right);
    const marked = options.map((option) => ({ ...option, right: option === first }));
    return { options: rowsFrom<Option>(marked, () => ({})) };
  },
};
