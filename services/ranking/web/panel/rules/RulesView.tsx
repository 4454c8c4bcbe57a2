import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Dialog } from "@web/kit/Dialog";
import { Loading } from "@web/kit/Spinner";
import { ErrorState } from "@web/kit/States";
import { toast } from "@web/kit/Toasts";
import { SettingsForm } from "@web/panel/form/SettingsForm";
import { resolveSchema } from "@web/panel/form/schema";
import type { FieldSchema } from "@web/panel/manifest";
import { useLoad } from "@web/shell/requests";
import { useTexts } from "@web/shell/texts";
import { useRef } from "preact/hooks";
import { HistoryView } from "../../profile/HistoryView";
import type { Saved } from "../../shapes";
import { useDesk } from "../desk";
import { rulesTexts } from "./texts";
import { useDraft } from "./useDraft";
import "./rules.css";

export function RulesView() {
  const { event, calls } = useDesk();
  const { data, problem, reload } = useLoad(async () => {
    const [schema, saved] = await Promise.all([calls.schema(), calls.settings()]);
    return { schema: resolveSchema(schema), saved };
  }, [event.id]);
  if (data) return <Rules {...data} />;
  return problem ? <ErrorState problem={problem} onRetry={reload} /> : <Loading />;
}

function Rules({ schema, saved }: { schema: FieldSchema; saved: Saved }) {
  const t = useTexts(rulesTexts);
  const draft = useDraft(saved, () => toast(t.saved, "right"));
  const form = useRef<HTMLDivElement>(null);
  const faulty = Object.keys(draft.errors).length > 0;
  const { history, problem } = draft.example;

  function goToFault(): void {
    const first = (selector: string) => form.current?.querySelector<HTMLElement>(selector);
    const field =
      first("[aria-invalid=true]") ?? first("[role=alert]") ?? first("[data-faulty=true]");
    field?.scrollIntoView({ block: "center" });
    field?.focus({ preventScroll: true });
  }

  return (
    <div class="ranking-rules">
      <div class="ranking-rules-form" ref={form}>
        <SettingsForm
          schema={schema}
          value={draft.settings}
          onChange={draft.edit}
          errors={draft.errors}
          edition={draft.edition}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="ranking-example panel-card" aria-label={t.example} tabIndex={0}>
        <div>
          <h2>{t.example}</h2>
          <p class="muted">{faulty ? t.exampleStale : t.exampleAdvice}</p>
        </div>
        <Alert>{!faulty && problem?.detail}</Alert>
        {history ? <HistoryView history={history} /> : !problem && <Loading />}
      </section>
      {draft.edited && (
        <div class="ranking-savebar panel-card">
          <span role="status" data-faulty={faulty || Boolean(draft.problem)}>
            {draft.problem?.detail ?? (faulty ? t.faulty : t.unsaved)}
          </span>
          <Button variant="ghost" onClick={() => draft.discard()}>
            {t.discard}
          </Button>
          <Button busy={draft.busy} onClick={faulty ? goToFault : () => draft.save(false)}>
            {faulty ? t.goToIt : t.save}
          </Button>
        </div>
      )}
      {draft.conflict && (
        <Dialog
          title={t.conflict}
          onClose={draft.postpone}
          actions={
            <>
              <Button variant="secondary" onClick={() => draft.discard()}>
                {t.takeTheirs}
              </Button>
              <Button onClick={() => draft.save(true)}>{t.keepMine}</Button>
            </>
          }
        >
          <p class="muted">{t.conflictAdvice}</p>
        </Dialog>
      )}
    </div>
  );
}
