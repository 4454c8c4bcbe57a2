import { PanelSection } from "@web/panel/layout";
import type { EventTabProps } from "@web/panel/manifest";
import { defineTexts, useTexts } from "@web/shell/texts";
import { RoomList } from "./RoomList";
import { useRooms } from "./useRooms";

const texts = defineTexts({
  es: {
    title: "Partidas en vivo",
    lead: "Puedes seguir dirigiendo una partida desde cualquier dispositivo.",
    hint: "Abre una desde la pestaña «En vivo» de una trivia publicada.",
  },
  en: {
    title: "Live rooms",
    lead: "You can carry on hosting a room from any device.",
    hint: "Open one from the “Live” tab of a published trivia.",
  },
});

export default function EventRooms(props: EventTabProps) {
  const t = useTexts(texts);
  return (
    <PanelSection title={t.title} description={t.lead}>
      <RoomList {...props} rooms={useRooms(props)} hint={t.hint} />
    </PanelSection>
  );
}
