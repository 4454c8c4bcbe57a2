import { Download } from "lucide-preact";
import { Alert } from "../../kit/Alert";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { useAction } from "../../shell/requests";
import { defineTexts, useTexts } from "../../shell/texts";
import type { Draft } from "./draft";
import { downloadSettings } from "./FileMenu";

const texts = defineTexts({
  es: {
    title: "Alguien más editó esta actividad",
    lead: "Guardó sus cambios mientras tú hacías los tuyos. Elige qué versión queda; la otra se descarta.",
    download: "Descargar antes una copia de la mía",
    theirs: "Usar su versión",
    mine: "Conservar la mía",
  },
  en: {
    title: "Someone else edited this activity",
    lead: "They saved their changes while you were making yours. Choose which version stays; the other is discarded.",
    download: "Download a copy of mine first",
    theirs: "Use their version",
    mine: "Keep mine",
  },
});

export function ConflictDialog({ draft, onClose }: { draft: Draft; onClose(): void }) {
  const t = useTexts(texts);
  const { run, busy, problem } = useAction((choice: () => Promise<void>) => choice());
  const choices = (
    <>
      <Button variant="secondary" disabled={busy} onClick={() => run(draft.keepMine)}>
        {t.mine}
      </Button>
      <Button disabled={busy} onClick={() => run(draft.takeTheirs)}>
        {t.theirs}
      </Button>
    </>
  );
  return (
    <Dialog title={t.title} onClose={onClose} actions={choices}>
      <p class="muted">{t.lead}</p>
      <div>
        <Button
          variant="secondary"
          size="small"
          icon={Download}
          onClick={() => downloadSettings(draft)}
        >
          {t.download}
        </Button>
      </div>
      <Alert>{problem?.detail}</Alert>
    </Dialog>
  );
}
