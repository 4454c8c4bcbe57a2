import { LinkButton } from "@web/kit/Button";
import { activitiesApi } from "@web/panel/activities/api";
import { eventAddress } from "@web/panel/hub";
import { PanelSection } from "@web/panel/layout";
import type { EventTabProps } from "@web/panel/manifest";
import { useFresh } from "@web/panel/useFresh";
import { defineTexts, useTexts } from "@web/shell/texts";
import { ArrowRight } from "lucide-preact";
import { RoomList } from "./RoomList";
import { useRooms } from "./useRooms";

const texts = defineTexts({
  es: {
    title: "Partidas en vivo",
    lead: "Puedes seguir dirigiendo una partida desde cualquier dispositivo.",
    choose: "Elige la trivia que van a jugar, y abre ahí su partida.",
    publish: "Añade una trivia en «Actividades» y publícala. Luego podrás abrir su partida.",
  },
  en: {
    title: "Live rooms",
    lead: "You can carry on hosting a room from any device.",
    choose: "Choose the trivia to play, and open its room there.",
    publish: "Add a trivia under “Activities” and publish it. Then you can open its room.",
  },
});

export default function EventRooms(props: EventTabProps) {
  const t = useTexts(texts);
  const { staff, event } = props;
  const { data } = useFresh(() => activitiesApi(staff, "trivia").cards(event.id), [event.id]);
  const playable = data?.cards.filter(({ active, revision }) => active && revision !== null) ?? [];
  const links = playable.length > 0 && (
    <div class="trivia-playable">
      {playable.map(({ id, title }) => (
        <LinkButton
          key={id}
          variant="secondary"
          icon={ArrowRight}
          href={eventAddress(event.id, "trivia", id, "rooms")}
        >
          <span class="truncate">{title}</span>
        </LinkButton>
      ))}
    </div>
  );
  const hint = data && !links ? t.publish : t.choose;
  return (
    <PanelSection title={t.title} description={t.lead}>
      <RoomList {...props} rooms={useRooms(props)} hint={hint} action={links} />
    </PanelSection>
  );
}
