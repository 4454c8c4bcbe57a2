import { CalendarPlus, Plus } from "lucide-preact";
import { Button } from "../../kit/Button";
import { Avatar, Badge } from "../../kit/marks";
import { Empty } from "../../kit/States";
import { defineTexts, useLanguage, useTexts } from "../../shell/texts";
import { usePanel } from "../context";
import { createsEvents, eventAddress } from "../hub";
import { PanelPage } from "../layout";
import type { PanelEvent } from "../manifest";
import { RehearsalBadge } from "./Rehearsal";
import "./events.css";

const texts = defineTexts({
  es: {
    title: "Eventos",
    lead: "Cada evento reúne a sus participantes, sus actividades y un ranking general.",
    create: "Crear evento",
    empty: "Aún no hay eventos",
    begin: "Crea uno para tu próxima convención, feria o clase, y añádele juegos.",
    wait: "Cuando te den acceso a un evento, aparecerá aquí.",
    created: (day: string) => `Creado el ${day}`,
    active: "Activo",
    inactive: "Desactivado",
  },
  en: {
    title: "Events",
    lead: "Each event has its own participants, activities and general ranking.",
    create: "Create event",
    empty: "No events yet",
    begin: "Create one for your next convention, fair or class, and add games to it.",
    wait: "When you are given access to an event, it will appear here.",
    created: (day: string) => `Created ${day}`,
    active: "Active",
    inactive: "Deactivated",
  },
});

export function EventsPage({ events, onCreate }: { events: PanelEvent[]; onCreate(): void }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const create = createsEvents(usePanel().staff) && (
    <Button icon={Plus} onClick={onCreate}>
      {t.create}
    </Button>
  );
  if (!events.length) {
    return (
      <PanelPage title={t.title} description={t.lead}>
        <Empty icon={CalendarPlus} title={t.empty} action={create}>
          {create ? t.begin : t.wait}
        </Empty>
      </PanelPage>
    );
  }
  return (
    <PanelPage title={t.title} description={t.lead} actions={create}>
      <ul class="panel-card event-rows">
        {events.map((event) => (
          <li key={event.id}>
            <a href={eventAddress(event.id)}>
              <Avatar id={event.id} name={event.name} />
              <strong class="truncate">{event.name}</strong>
              <span class="event-row-code muted">{event.code}</span>
              <time class="muted" dateTime={event.created_at}>
                {t.created(
                  new Date(event.created_at).toLocaleDateString(language, { dateStyle: "medium" }),
                )}
              </time>
              {event.active && event.rehearsal ? (
                <RehearsalBadge event={event} />
              ) : (
                <Badge tone={event.active ? "right" : undefined}>
                  {event.active ? t.active : t.inactive}
                </Badge>
              )}
            </a>
          </li>
        ))}
      </ul>
    </PanelPage>
  );
}
