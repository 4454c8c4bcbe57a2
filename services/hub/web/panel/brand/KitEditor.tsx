import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Field } from "@web/kit/Field";
import { toast } from "@web/kit/Toasts";
import { errorsUnder } from "@web/panel/form/schema";
import type { FieldSchema } from "@web/panel/manifest";
import { fieldErrors } from "@web/shell/problem";
import { useAction } from "@web/shell/requests";
import { readStored, writeStored } from "@web/shell/storage";
import { useTexts } from "@web/shell/texts";
import { useRef, useState } from "preact/hooks";
import { BrandFields } from "./BrandFields";
import type { Kit, Kits } from "./kits";
import { Sample } from "./Sample";
import { brandTexts } from "./texts";

type Draft = Pick<Kit, "version" | "name" | "brand">;

/** A kit is live on its events, so edits wait in this browser until they are saved. */
export function KitEditor({ kit, kits, schema }: { kit: Kit; kits: Kits; schema: FieldSchema }) {
  const t = useTexts(brandTexts);
  const [draft, setDraft] = useState(() => readStored<Draft>(`kit:${kit.id}`));
  const latest = useRef(draft);
  const { version, name, brand } = draft ?? kit;
  function keep(next: Draft | null): void {
    latest.current = next;
    writeStored(`kit:${kit.id}`, next);
    setDraft(next);
  }
  const edit = (changes: Partial<Draft>) => keep({ version, name, brand, ...changes });

  const save = useAction(async (overwrite: boolean) => {
    const sent = latest.current;
    const theirs = overwrite ? (await kits.refresh()).find(({ id }) => id === kit.id) : undefined;
    const saved = await kits.save(kit.id, { name, brand, version: theirs?.version ?? version });
    // What was typed while the request was out is still to be saved.
    const later = latest.current !== sent && latest.current;
    keep(later ? { ...later, version: saved.version } : null);
    toast(t.saved, "right");
  });
  const discard = useAction(async () => {
    await kits.refresh();
    keep(null);
  });
  const problem = draft ? (discard.problem ?? save.problem) : null;
  const errors = fieldErrors(problem);
  const conflict = problem?.code === "edit_conflict";

  return (
    <div class="kit-editor">
      <div class="card stack kit-form">
        <Field
          label={t.name}
          value={name}
          error={errors.name}
          onChange={(name) => edit({ name })}
        />
        <BrandFields
          value={brand}
          onChange={(brand) => edit({ brand })}
          schema={schema}
          errors={errorsUnder(errors, "brand")}
        />
        <div class="kit-saving" data-unsaved={Boolean(draft)}>
          {problem && !problem.field && <Alert>{conflict ? t.conflict : problem.detail}</Alert>}
          <span class="muted">{draft && t.unsaved}</span>
          {draft && (
            <Button variant="ghost" busy={discard.busy} onClick={() => discard.run()}>
              {conflict ? t.takeTheirs : t.discard}
            </Button>
          )}
          <Button disabled={!draft} busy={save.busy} onClick={() => save.run(conflict)}>
            {conflict ? t.keepMine : t.save}
          </Button>
        </div>
      </div>
      <div class="kit-sample">
        <Sample brand={brand} />
      </div>
    </div>
  );
}
