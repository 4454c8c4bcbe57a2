import { Plus, Shapes } from "lucide-preact";
import { useState } from "preact/hooks";
import { Alert } from "../../kit/Alert";
import { Button } from "../../kit/Button";
import { Loading } from "../../kit/Spinner";
import { Empty } from "../../kit/States";
import { defineTexts, useLanguage, useTexts } from "../../shell/texts";
import { PanelSection } from "../layout";
import type { EventTabProps } from "../manifest";
import { holds } from "../staff";
import { ActivityCard } from "./ActivityCard";
import { AddActivityDialog } from "./AddActivityDialog";
import { useCards } from "./useCards";

const texts = defineTexts({
  es: {
    title: "Actividades",
    add: "Añadir actividad",
    empty: "Este evento aún no tiene actividades",
    begin: "Elige un juego. Empieza con contenido de ejemplo, listo para probar.",
    wait: "Cuando alguien del equipo añada una, verás aquí sus resultados.",
    copying: "Copiando las actividades…",
    down: (game: string) =>
      `${game} no responde por ahora. Sus actividades se pondrán al día cuando vuelva.`,
  },
  en: {
    title: "Activities",
    add: "Add activity",
    empty: "This event has no activities yet",
    begin: "Choose a game. It starts with sample content, ready to try.",
    wait: "When someone on the team adds one, you will see its results here.",
    copying: "Copying the activities…",
    down: (game: string) =>
      `${game} is not responding. Its activities will catch up when it is back.`,
  },
});

export function Activities({ staff, event }: EventTabProps) {
  const t = useTexts(texts);
  const language = useLanguage();
  const [adding, setAdding] = useState(false);
  const { cards, down, loading, copying, reload } = useCards(staff, event.id);
  const edits = holds(staff, "editor");
  const add = edits && (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      {t.add}
    </Button>
  );

  function absence() {
    if (loading || copying) return <Loading label={copying ? t.copying : undefined} />;
    if (down.length) return null;
    return (
      <Empty icon={Shapes} title={t.empty}>
        {edits ? t.begin : t.wait}
      </Empty>
    );
  }

  return (
    <PanelSection title={t.title} actions={add}>
      {down.map(({ slug, name }) => (
        <Alert key={slug}>{t.down(name[language])}</Alert>
      ))}
      {cards.length ? (
        <ul class="panel-grid">
          {cards.map((one) => (
            <li key={one.card.id}>
              <ActivityCard {...one} event={event} onChange={() => reload(one.game)} />
            </li>
          ))}
        </ul>
      ) : (
        absence()
      )}
      {adding && <AddActivityDialog eventId={event.id} onClose={() => setAdding(false)} />}
    </PanelSection>
  );
}
