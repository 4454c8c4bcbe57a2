import { Select } from "@web/kit/choices";
import { type LevelFieldsProps, LevelList } from "@web/panel/form/LevelList";
import { SchemaFields } from "@web/panel/form/SchemaFields";
import { hintsOf, labelOf } from "@web/panel/form/schema";
import type { EditorProps } from "@web/panel/manifest";
import { useLanguage, useTexts } from "@web/shell/texts";
import type { Level } from "../view";
import { texts } from "./texts";

const LINES = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const AUTOMATIC = 0;

export default function LevelsEditor(props: EditorProps<Record<string, Level>>) {
  return <LevelList {...props} Fields={Fields} />;
}

function Fields({ settings, ...fields }: LevelFieldsProps<Level>) {
  const { value: level, onChange, errors, schema } = fields;
  const t = useTexts(texts);
  const language = useLanguage();
  const grid = schema.properties?.columns ?? {};
  const cards = 2 * level.pairs;
  const rows = (columns: number) => Math.ceil(cards / columns);
  const grids = LINES.filter((n) => n === level.columns || LINES.includes(rows(n)));
  const applies = (name: string) =>
    name in errors ||
    !{ seconds: !settings.timer, points_per_second: !(settings.timer && level.seconds) }[name];
  return (
    <>
      <SchemaFields {...fields} only={["pairs"]} />
      <Select
        label={labelOf(grid, language)}
        help={hintsOf(grid).help?.[language]}
        error={errors.columns}
        value={level.columns ?? AUTOMATIC}
        options={[
          { value: AUTOMATIC, label: t.automatic },
          ...grids.map((n) => ({ value: n, label: `${n} × ${rows(n)}` })),
        ]}
        onChange={(columns) => onChange({ ...level, columns: columns || null })}
      />
      <SchemaFields
        {...fields}
        only={[
          "seconds",
          "turns",
          "points_per_pair",
          "points_for_finishing",
          "points_per_second",
        ].filter(applies)}
      />
    </>
  );
}
