import { Alert } from "@web/kit/Alert";
import { Button, LinkButton } from "@web/kit/Button";
import type { Draft } from "@web/panel/editor/draft";
import { isValues } from "@web/panel/form/schema";
import { eventAddress } from "@web/panel/hub";
import { PanelSection } from "@web/panel/layout";
import type { ActivityTabProps } from "@web/panel/manifest";
import { useObservable } from "@web/shell/observable";
import { useAction } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import { Lock, LockOpen, Share2 } from "lucide-preact";

const texts = defineTexts({
  es: {
    title: "A su propio ritmo",
    on: "Está abierta para jugar por cuenta propia, así que cualquiera puede ver antes las respuestas. Ciérrala hasta que termine la partida en vivo.",
    onLater: (code: string) =>
      `Quien faltó puede jugarla por su cuenta, con el código del evento (${code}) o con su enlace. Sus respuestas se suman a Resultados.`,
    off: "Por ahora solo se juega en vivo. Si alguien falta, ábrela después para que la juegue por su cuenta.",
    close: "Dejarla solo en vivo",
    open: "Abrirla a su propio ritmo",
    share: "Enlace y QR",
    changed: "Para cambiarlo desde aquí, publica antes tus otros cambios.",
  },
  en: {
    title: "Self-paced",
    on: "It is open for people to play on their own, so anyone can see the answers first. Close it until the live game is over.",
    onLater: (code: string) =>
      `Whoever missed it can play on their own, with the event's code (${code}) or its link. Their answers join the Results.`,
    off: "For now it is only played live. If someone misses it, open it afterwards for them to play on their own.",
    close: "Keep it live only",
    open: "Open it for self-paced play",
    share: "Link and QR",
    changed: "To change this from here, publish your other changes first.",
  },
});

interface SelfPacingProps extends ActivityTabProps {
  draft: Draft;
  /** Hub offers what is published, which the draft's own switch may no longer match. */
  offered: boolean;
  /** A room has ended, and no other is running. */
  hosted: boolean;
}

/** Closes a trivia to self-paced play before a room, and opens it afterwards. */
export function SelfPacing({ draft, offered, hosted, event, game }: SelfPacingProps) {
  const t = useTexts(texts);
  const { activity, settings, status } = useObservable(draft.state);
  const solo = isValues(settings.solo) ? settings.solo : {};
  const switching = useAction((enabled: boolean) => {
    draft.edit({ ...settings, solo: { ...solo, enabled } });
    return draft.publish();
  });
  // Switching publishes, which must not let other changes out.
  const changed = activity.revision !== activity.version || status !== "saved";
  const open = changed ? offered : solo.enabled !== false;
  return (
    <PanelSection title={t.title} description={open ? hosted && t.onLater(event.code) : t.off}>
      <Alert tone="info">{open && !hosted && t.on}</Alert>
      <div class="panel-actions">
        <Button
          variant="secondary"
          icon={open ? Lock : LockOpen}
          busy={switching.busy}
          disabled={changed && !switching.busy}
          onClick={() => switching.run(!open)}
        >
          {open ? t.close : t.open}
        </Button>
        {open && hosted && (
          <LinkButton
            variant="secondary"
            icon={Share2}
            href={eventAddress(event.id, game, activity.id, "share")}
          >
            {t.share}
          </LinkButton>
        )}
        {changed && !switching.busy && <p class="muted">{t.changed}</p>}
      </div>
      <Alert>{switching.problem?.detail}</Alert>
    </PanelSection>
  );
}
