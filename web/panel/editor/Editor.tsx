import { useState } from "preact/hooks";
import { Alert } from "../../kit/Alert";
import { Segmented } from "../../kit/choices";
import { useObservable } from "../../shell/observable";
import { defineTexts, useTexts } from "../../shell/texts";
import { SettingsForm } from "../form/SettingsForm";
import type { FieldSchema } from "../manifest";
import type { Draft } from "./draft";
import { Preview } from "./Preview";
import "./editor.css";

const texts = defineTexts({
  es: {
    show: "Mostrar",
    form: "Ajustes",
    preview: "Vista previa",
    kept: "Tus cambios siguen guardados en este navegador.",
  },
  en: {
    show: "Show",
    form: "Settings",
    preview: "Preview",
    kept: "Your changes are kept in this browser.",
  },
});

/** The form beside its preview; on a narrow screen, one or the other. */
export function Editor(props: { schema: FieldSchema; draft: Draft; game: string }) {
  const { schema, draft, game } = props;
  const t = useTexts(texts);
  const { activity, settings, errors, status, problem, replacements } = useObservable(draft.state);
  const [side, setSide] = useState<"form" | "preview">("form");
  const sides = (["form", "preview"] as const).map((value) => ({ value, label: t[value] }));
  return (
    <div class="editor" data-side={side}>
      <div class="editor-sides">
        <Segmented<typeof side> label={t.show} options={sides} value={side} onChange={setSide} />
      </div>
      <div class="editor-form">
        <Alert>{status === "failed" && `${problem?.detail} ${t.kept}`}</Alert>
        <SettingsForm
          schema={schema}
          value={settings}
          onChange={draft.edit}
          errors={errors}
          edition={replacements}
        />
      </div>
      <Preview game={game} id={activity.id} version={activity.version} />
    </div>
  );
}
