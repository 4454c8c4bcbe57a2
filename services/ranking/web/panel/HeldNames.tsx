/** Names from outside games that await approval. With none, nothing shows. */

import { Button } from "@web/kit/Button";
import { announce } from "@web/panel/hub";
import { PanelSection } from "@web/panel/layout";
import { defineTexts, formatNumber, useTexts } from "@web/shell/texts";
import { Check, CheckCheck } from "lucide-preact";
import { usePolled } from "../usePolled";
import { useDesk } from "./desk";
import "./HeldNames.css";

const LOOK_EVERY_MS = 5000;

const texts = defineTexts({
  es: {
    title: (n: number) => `Nombres de juegos externos por aprobar (${formatNumber(n)})`,
    advice: "Mientras tanto aparecen con un código en lugar de su nombre. Toca uno para aprobarlo.",
    one: (name: string) => `Aprobar: ${name}`,
    all: "Aprobar estos nombres",
    approved: "Ya se ve en el ranking.",
  },
  en: {
    title: (n: number) => `Names from outside games to approve (${formatNumber(n)})`,
    advice: "Meanwhile they appear under a code in place of their name. Press one to approve it.",
    one: (name: string) => `Approve: ${name}`,
    all: "Approve these names",
    approved: "It now shows in the ranking.",
  },
});

export function HeldNames() {
  const t = useTexts(texts);
  const { event, calls, changes, changed } = useDesk();
  const { data } = usePolled(calls.heldNames, event.id, { everyMs: LOOK_EVERY_MS, on: changes });
  if (!data?.total) return null;
  const approve = (names: typeof data.names) =>
    announce(() => calls.approveNames(names).then(changed), t.approved);
  const all = (
    <Button variant="secondary" icon={CheckCheck} onClick={() => approve(data.names)}>
      {t.all}
    </Button>
  );
  return (
    <div class="panel-card">
      <PanelSection title={t.title(data.total)} description={t.advice} actions={all}>
        <div class="ranking-held">
          {data.names.map((held) => (
            <Button
              key={held.participant_id}
              variant="secondary"
              size="small"
              icon={Check}
              aria-label={t.one(held.name)}
              onClick={() => approve([held])}
            >
              <bdi>{held.name}</bdi>
            </Button>
          ))}
        </div>
      </PanelSection>
    </div>
  );
}
