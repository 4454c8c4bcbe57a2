import { gameNamed, playPage } from "@web/engine/addresses";
import type { EventFrame, Offer } from "@web/engine/eventChannel";
import { optionColour } from "@web/kit/palette";
import { defineTexts, useLanguage, useTexts } from "@web/shell/texts";
import { ChevronRight, Gamepad2 } from "lucide-preact";
import "./EventOffers.css";

const texts = defineTexts({
  es: { activities: "Actividades", live: "Partida en vivo", onStage: "En pantalla" },
  en: { activities: "Activities", live: "Live room", onStage: "On stage" },
});

/** What can be played now, with whatever is on stage first. */
export function EventOffers({ eventId, event }: { eventId: string; event: EventFrame }) {
  const t = useTexts(texts);
  const cards = event.open
    .map((offer, index) => ({ offer, index, staged: offer.id === event.on_stage.id }))
    .sort((a, b) => Number(b.staged) - Number(a.staged));
  return (
    <ul class="event-offers" aria-label={t.activities}>
      {cards.map(({ offer, index, staged }) => (
        <li key={offer.id} class="rise" style={{ "--offer": optionColour(index) }}>
          <Card offer={offer} href={playPage(offer, eventId)} staged={staged} />
        </li>
      ))}
    </ul>
  );
}

function Card({ offer, href, staged }: { offer: Offer; href: string; staged: boolean }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const game = gameNamed(offer.game);
  const Icon = game?.icon ?? Gamepad2;
  const kind = game?.name[language];
  const room = offer.target === "room";
  return (
    <a class="event-offer" href={href} data-staged={staged}>
      <span class="event-offer-icon">
        <Icon aria-hidden />
      </span>
      <span class="event-offer-text">
        <span class="eyebrow" data-live={staged || room}>
          {staged ? t.onStage : room ? t.live : kind !== offer.title && kind}
        </span>
        <b class="display" dir="auto">
          {offer.title}
        </b>
        <span class="muted" dir="auto">
          {offer.subtitle || (!room && game?.blurb[language])}
        </span>
      </span>
      <ChevronRight aria-hidden />
    </a>
  );
}
