import { Eraser, FlaskConical } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Switch } from "../../kit/choices";
import { Badge } from "../../kit/marks";
import { toast } from "../../kit/Toasts";
import { defineTexts, useTexts } from "../../shell/texts";
import { hub, ofEvent } from "../hub";
import { ConfirmDialog } from "../layout";
import type { EventTabProps, PanelEvent } from "../manifest";
import { holds } from "../staff";
import "./Rehearsal.css";

export const rehearsalTexts = defineTexts({
  es: {
    badge: "En ensayo",
    begin: "Empezar un ensayo",
    begun: "El evento está en ensayo.",
    end: "Salir del ensayo sin borrar",
    ended: "El ensayo terminó. No se borró nada.",
    heading: "Este evento está en ensayo",
    advice: "Los teléfonos y el proyector lo indican. Bórralo antes de abrir las puertas.",
    clearRehearsal: "Borrar el ensayo",
    clearEvent: "Borrar los resultados",
    ask: (action: string) => `¿${action}?`,
    goes: "Se borran los participantes, sus intentos, votos, palabras y puntos. Los premios ganados vuelven a las existencias. Esto no se puede deshacer.",
    stays:
      "Se conservan las actividades, la lista de invitados con sus enlaces, los códigos y los QR.",
    real: "Este evento puede tener resultados reales, y también se borrarán.",
    again: "Seguir en ensayo después",
    cleared: "Listo. El evento empieza de cero.",
  },
  en: {
    badge: "In rehearsal",
    begin: "Begin a rehearsal",
    begun: "The event is in rehearsal.",
    end: "End rehearsal without clearing",
    ended: "The rehearsal has ended. Nothing was cleared.",
    heading: "This event is in rehearsal",
    advice: "Phones and the stage say so. Clear it before you open the doors.",
    clearRehearsal: "Clear the rehearsal",
    clearEvent: "Clear the results",
    ask: (action: string) => `${action}?`,
    goes: "Participants are deleted, with their plays, votes, words and points. Prizes won go back into stock. This cannot be undone.",
    stays: "Activities, the roster with its links, codes and QRs stay.",
    real: "This event may hold real results, and they will be deleted too.",
    again: "Stay in rehearsal afterwards",
    cleared: "Done. The event starts from nothing.",
  },
});

export function RehearsalBadge({ event }: { event: PanelEvent }) {
  const t = useTexts(rehearsalTexts);
  return event.rehearsal ? (
    <Badge tone="info" icon={FlaskConical}>
      {t.badge}
    </Badge>
  ) : null;
}

export function RehearsalNotice(props: EventTabProps) {
  const t = useTexts(rehearsalTexts);
  const [clearing, setClearing] = useState(false);
  if (!props.event.rehearsal) return null;
  return (
    <section class="rehearsal-notice" aria-label={t.badge}>
      <FlaskConical aria-hidden />
      <p>
        <strong>{t.heading}</strong> {t.advice}
      </p>
      {holds(props.staff, "client") && (
        <Button variant="secondary" icon={Eraser} onClick={() => setClearing(true)}>
          {t.clearRehearsal}
        </Button>
      )}
      {clearing && <ClearDialog {...props} onClose={() => setClearing(false)} />}
    </section>
  );
}

export function ClearDialog(props: EventTabProps & { onClose(): void }) {
  const { staff, event } = props;
  const t = useTexts(rehearsalTexts);
  const [again, setAgain] = useState(false);
  const action = event.rehearsal ? t.clearRehearsal : t.clearEvent;

  async function clear(confirmation: string): Promise<void> {
    const body = { confirmation, keep_rehearsing: again };
    try {
      await hub(staff).POST("/api/v1/hub/events/{event_id}/clear", { ...ofEvent(event.id), body });
      toast(t.cleared, "right");
    } finally {
      // A refusal may mean that someone else has ended the rehearsal.
      await props.onEventChange();
    }
  }

  return (
    <ConfirmDialog
      danger
      title={t.ask(action)}
      action={action}
      {...(!event.only_rehearsed && { typed: event.name })}
      onConfirm={clear}
      onClose={props.onClose}
    >
      {!event.only_rehearsed && <strong>{t.real}</strong>}
      <p>{t.goes}</p>
      <p>{t.stays}</p>
      {event.rehearsal && <Switch label={t.again} value={again} onChange={setAgain} />}
    </ConfirmDialog>
  );
}
