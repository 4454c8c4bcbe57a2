import type { ComponentType } from "preact";
import { Switch } from "../../kit/choices";
import { FieldNote } from "../../kit/Field";
import { useLanguage } from "../../shell/texts";
import type { EditorProps } from "../manifest";
import { errorsUnder, labelOf } from "./schema";
import "./LevelList.css";

export type LevelFieldsProps<Level> = Omit<EditorProps<Level>, "label"> & { name: string };

interface LevelListProps<Level> extends EditorProps<Record<string, Level>> {
  Fields: ComponentType<LevelFieldsProps<Level>>;
}

/** A switch for each of a game's levels, and the fields of those that are on or at fault. */
export function LevelList<Level extends { enabled: boolean }>(props: LevelListProps<Level>) {
  const { value, onChange, help, schema, settings, Fields } = props;
  const language = useLanguage();
  return (
    <div class="level-list">
      <FieldNote help={help} error={props.errors[""]} />
      {Object.entries(schema.properties ?? {}).map(([name, field]) => {
        const label = labelOf(field, language);
        const level = value[name] ?? (field.default as Level);
        const errors = errorsUnder(props.errors, name);
        const change = (next: Level) => onChange({ ...value, [name]: next });
        return (
          <fieldset key={name} aria-label={label}>
            <Switch
              label={label}
              value={level.enabled}
              onChange={(enabled) => change({ ...level, enabled })}
            />
            {(level.enabled || Object.keys(errors).length > 0) && (
              <div class="level-fields">
                <Fields
                  name={name}
                  schema={field}
                  value={level}
                  onChange={change}
                  errors={errors}
                  settings={settings}
                />
              </div>
            )}
          </fieldset>
        );
      })}
    </div>
  );
}
