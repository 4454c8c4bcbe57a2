import { Copy, Eraser, FlaskConical, Pencil, Power, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { toast } from "../../kit/Toasts";
import { navigate } from "../../shell/router";
import { defineTexts, useTexts } from "../../shell/texts";
import { announce, createsEvents, hub, ofEvent } from "../hub";
import { ConfirmDialog, Menu } from "../layout";
import type { EventTabProps } from "../manifest";
import { holds } from "../staff";
import { CloneEventDialog } from "./CloneEventDialog";
import { EditEventDialog } from "./EditEventDialog";
import { ClearDialog, rehearsalTexts } from "./Rehearsal";

const texts = defineTexts({
  es: {
    edit: "Editar evento",
    more: "Más acciones del evento",
    clone: "Duplicar",
    activate: "Activar",
    activated: "El evento está activo.",
    deactivate: "Desactivar",
    askDeactivate: "¿Desactivar el evento?",
    deactivating: "Nadie podrá entrar ni jugar hasta que lo actives de nuevo. No se borra nada.",
    remove: "Eliminar",
    askRemove: "¿Eliminar el evento?",
    removing: "Se borrarán sus actividades, participantes y puntos. Esto no se puede deshacer.",
    removed: "Evento eliminado.",
  },
  en: {
    edit: "Edit event",
    more: "More event actions",
    clone: "Clone",
    activate: "Activate",
    activated: "The event is active.",
    deactivate: "Deactivate",
    askDeactivate: "Deactivate the event?",
    deactivating: "Nobody can join or play until you activate it again. Nothing is deleted.",
    remove: "Delete",
    askRemove: "Delete the event?",
    removing: "Its activities, participants and points will be deleted. This cannot be undone.",
    removed: "Event deleted.",
  },
});

export function EventActions(props: EventTabProps) {
  const { staff, event, onEventChange } = props;
  const t = useTexts(texts);
  const r = useTexts(rehearsalTexts);
  const [dialog, setDialog] = useState<"edit" | "clone" | "deactivate" | "clear" | "remove" | null>(
    null,
  );
  const close = () => setDialog(null);
  if (!holds(staff, "client")) return null;

  async function setActive(active: boolean): Promise<void> {
    const request = { ...ofEvent(event.id), body: { active } };
    await hub(staff).PATCH("/api/v1/hub/events/{event_id}", request);
    await onEventChange();
  }

  async function rehearse(rehearsal: boolean): Promise<void> {
    const request = { ...ofEvent(event.id), body: { rehearsal } };
    await hub(staff).PUT("/api/v1/hub/events/{event_id}/rehearsal", request);
    await onEventChange();
  }

  async function remove(): Promise<void> {
    await hub(staff).DELETE("/api/v1/hub/events/{event_id}", ofEvent(event.id));
    toast(t.removed, "right");
    navigate("/panel", { replace: true });
  }

  return (
    <div class="panel-actions">
      <Button variant="secondary" icon={Pencil} onClick={() => setDialog("edit")}>
        <span>{t.edit}</span>
      </Button>
      <Menu
        label={t.more}
        items={[
          createsEvents(staff) && {
            label: t.clone,
            icon: Copy,
            onSelect: () => setDialog("clone"),
          },
          {
            label: event.rehearsal ? r.end : r.begin,
            icon: FlaskConical,
            onSelect: () =>
              announce(() => rehearse(!event.rehearsal), event.rehearsal ? r.ended : r.begun),
          },
          event.active
            ? { label: t.deactivate, icon: Power, onSelect: () => setDialog("deactivate") }
            : {
                label: t.activate,
                icon: Power,
                onSelect: () => announce(() => setActive(true), t.activated),
              },
          !event.rehearsal && {
            label: r.clearEvent,
            icon: Eraser,
            danger: true,
            onSelect: () => setDialog("clear"),
          },
          { label: t.remove, icon: Trash2, danger: true, onSelect: () => setDialog("remove") },
        ]}
      />
      {dialog === "edit" && <EditEventDialog {...props} onClose={close} />}
      {dialog === "clone" && <CloneEventDialog {...props} onClose={close} />}
      {dialog === "clear" && <ClearDialog {...props} onClose={close} />}
      {dialog === "deactivate" && (
        <ConfirmDialog
          title={t.askDeactivate}
          action={t.deactivate}
          onConfirm={() => setActive(false)}
          onClose={close}
        >
          {t.deactivating}
        </ConfirmDialog>
      )}
      {dialog === "remove" && (
        <ConfirmDialog
          title={t.askRemove}
          action={t.remove}
          danger
          typed={event.name}
          onConfirm={remove}
          onClose={close}
        >
          {t.removing}
        </ConfirmDialog>
      )}
    </div>
  );
}
