import { Select } from "@web/kit/choices";
import { type LevelFieldsProps, LevelList } from "@web/panel/form/LevelList";
import { SchemaFields } from "@web/panel/form/SchemaFields";
import type { EditorProps } from "@web/panel/manifest";
import { useTexts } from "@web/shell/texts";
import type { Level } from "../view";
import { texts } from "./texts";
import "./editors.css";

const USUAL: Record<string, number[]> = { easy: [3, 4], medium: [5, 6], hard: [8, 10] };

export default function LevelsEditor(props: EditorProps<Record<string, Level>>) {
  return <LevelList {...props} Fields={Fields} />;
}

function Fields({ name, ...fields }: LevelFieldsProps<Level>) {
  const { value: level, onChange, errors } = fields;
  const t = useTexts(texts);
  const sides = USUAL[name] ?? [];
  const usual = level.columns === level.rows && sides.includes(level.columns);
  const timed = level.seconds || errors.points_per_second ? ["points_per_second"] : [];
  return (
    <>
      {usual ? (
        <Select
          label={t.grid}
          help={t.gridHelp}
          value={level.columns}
          options={sides.map((side) => ({ value: side, label: `${side} × ${side}` }))}
          onChange={(side) => onChange({ ...level, columns: side, rows: side })}
        />
      ) : (
        <SchemaFields {...fields} only={["columns", "rows"]} />
      )}
      <SchemaFields
        {...fields}
        only={["seconds", "points_per_piece", "points_for_finishing", ...timed]}
      />
      <div class="puzzle-size">
        <SchemaFields {...fields} only={["piece_size"]} />
      </div>
    </>
  );
}
