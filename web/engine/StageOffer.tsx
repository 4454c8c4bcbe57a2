import { X } from "lucide-preact";
import { IconButton, LinkButton } from "../kit/Button";
import { defineTexts, useTexts } from "../shell/texts";
import type { Destination } from "./following";
import "./StageOffer.css";

const texts = defineTexts({
  es: { now: "Ahora en pantalla", ranking: "Ranking", go: "Ir", stay: "Seguir aquí" },
  en: { now: "Now on stage", ranking: "Ranking", go: "Go", stay: "Stay here" },
});

/** Lies over the header, so that nothing moves under a finger that is playing. */
export function StageOffer(props: { offer: Destination | null; dismiss(): void }) {
  const t = useTexts(texts);
  if (!props.offer) return null;
  return (
    <div class="stage-offer" role="status">
      <p>
        <small>{t.now}</small>
        <b class="truncate" dir="auto">
          {props.offer.title ?? t.ranking}
        </b>
      </p>
      <LinkButton size="small" href={props.offer.href}>
        {t.go}
      </LinkButton>
      <IconButton icon={X} label={t.stay} onClick={props.dismiss} />
    </div>
  );
}
