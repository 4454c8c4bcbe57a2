import { Alert } from "@web/kit/Alert";
import { activitiesApi } from "@web/panel/activities/api";
import { eventAddress, hub, ofEvent } from "@web/panel/hub";
import type { EventTabProps } from "@web/panel/manifest";
import { useFresh } from "@web/panel/useFresh";
import { dataOf } from "@web/shell/api";
import { defineTexts, useTexts } from "@web/shell/texts";
import type { Schemas } from "../people/api";

const texts = defineTexts({
  es: {
    unknown: "El quiosco no reconoce a quien vuelve, así que puede jugar y ganar otra vez.",
    identify: "Reconocer a cada persona por su correo u otro dato",
    unlimited: "Cada persona puede jugar todas las veces que quiera.",
    limit: "Limitar los intentos, en «Horario y acceso»",
    known: (field: string) => `Quien vuelva con el mismo «${field}» no gana más intentos.`,
  },
  en: {
    unknown: "The kiosk does not recognise someone who comes back, so they can play and win again.",
    identify: "Recognise each person by their e-mail or another field",
    unlimited: "Each person can play as often as they like.",
    limit: "Limit the plays, under “Hours and access”",
    known: (field: string) => `Coming back with the same “${field}” earns no more plays.`,
  },
});

interface RepeatAdviceProps extends Pick<EventTabProps, "staff" | "event"> {
  activity: Schemas["Kiosk"]["activity"];
}

/** A kiosk forgets its visitors, so one turn each takes two settings that live elsewhere. */
export function RepeatAdvice({ staff, event, activity }: RepeatAdviceProps) {
  const t = useTexts(texts);
  const { data } = useFresh(
    () =>
      Promise.all([
        dataOf(hub(staff).GET("/api/v1/hub/events/{event_id}/entry-form", ofEvent(event.id))),
        activity && activitiesApi(staff, activity.game).cards(event.id),
      ]),
    [event.id, activity?.id],
  );
  if (!data) return null;
  const [form, listed] = data;
  const identity = form.fields.find((field) => field.identity);
  const unlimited = listed?.cards.find(({ id }) => id === activity?.id)?.attempts === "unlimited";
  return (
    <>
      {!identity && (
        <Alert tone="info">
          {t.unknown} <a href={eventAddress(event.id, "entry-form")}>{t.identify}</a>
        </Alert>
      )}
      {activity && unlimited && (
        <Alert tone="info">
          {t.unlimited} <a href={eventAddress(event.id, activity.game, activity.id)}>{t.limit}</a>
        </Alert>
      )}
      <Alert tone="right">{identity && !unlimited && t.known(identity.label)}</Alert>
    </>
  );
}
