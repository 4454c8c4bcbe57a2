/** The editors of the settings that choose among what the event has. */

import { Select } from "@web/kit/choices";
import { Field } from "@web/kit/Field";
import { labelsOf } from "@web/panel/form/scalars";
import type { EditorProps } from "@web/panel/manifest";
import { useTexts } from "@web/shell/texts";
import { gameName } from "../../names";
import { useDesk } from "../desk";
import { Ticks } from "../Ticks";
import { GameRules } from "./GameRules";
import { rulesTexts } from "./texts";

function DayEditor(props: EditorProps) {
  return (
    <div class="form-moment">
      <Field
        {...labelsOf(props)}
        type="date"
        max="2999-12-31"
        value={String(props.value ?? "")}
        onChange={props.onChange}
      />
    </div>
  );
}

function ActivitiesEditor(props: EditorProps) {
  const t = useTexts(rulesTexts);
  const { activities } = useDesk().overview;
  const options = activities.map(({ id, game, title }) => ({
    value: id,
    label: title === gameName(game) ? title : `${title} · ${gameName(game)}`,
  }));
  return (
    <Ticks
      {...labelsOf(props)}
      help={options.length ? props.help : t.noActivities}
      options={options}
      value={props.value as string[]}
      onChange={props.onChange}
    />
  );
}

function FieldEditor(props: EditorProps) {
  const t = useTexts(rulesTexts);
  const { nullable } = props.schema;
  const chosen = String(props.value ?? "");
  const known = useDesk().fields.map(({ name }) => name);
  const names = [...new Set([...known, chosen])].filter(Boolean);
  return (
    <Select
      {...labelsOf(props)}
      help={names.length ? props.help : t.noFields}
      options={[
        { value: "", label: nullable ? t.ownTeam : t.pickField },
        ...names.map((value) => ({ value, label: value })),
      ]}
      value={chosen}
      onChange={(name) => props.onChange(name || (nullable ? null : ""))}
    />
  );
}

export const editors = {
  day: DayEditor,
  "ranking-games": GameRules,
  "ranking-activities": ActivitiesEditor,
  "ranking-field": FieldEditor,
};
