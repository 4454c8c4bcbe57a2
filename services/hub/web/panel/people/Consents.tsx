import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Badge } from "@web/kit/marks";
import { hub } from "@web/panel/hub";
import type { EventTabProps } from "@web/panel/manifest";
import { formatMoment } from "@web/panel/zones";
import { dataOf } from "@web/shell/api";
import { useAction } from "@web/shell/requests";
import { defineTexts, useLanguage, useTexts } from "@web/shell/texts";
import { Check, MailX, X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schemas } from "./api";
import { PERSON } from "./ParticipantRow";

const texts = defineTexts({
  es: {
    accepted: "Aceptó",
    declined: "No aceptó",
    withdrawn: "Retirado",
    byStaff: "lo registró el equipo",
    version: (n: number) => `Versión ${n}`,
    withdraw: "Retirar el permiso de publicidad",
    advice: "Úsalo si la persona lo pide. Solo ella puede volver a darlo, desde su perfil.",
  },
  en: {
    accepted: "Accepted",
    declined: "Declined",
    withdrawn: "Withdrawn",
    byStaff: "recorded by staff",
    version: (n: number) => `Version ${n}`,
    withdraw: "Withdraw the marketing permission",
    advice: "For when the person asks. Only they can give it again, from their profile.",
  },
});

interface ConsentsProps extends Pick<EventTabProps, "staff" | "event"> {
  details: Schemas["ParticipantDetails"];
}

/** Each of one person's decisions, oldest first within its purpose. */
export function Consents({ staff, event, details }: ConsentsProps) {
  const t = useTexts(texts);
  const language = useLanguage();
  const [consents, setConsents] = useState(details.consents);
  const withdrawing = useAction(async () => {
    const params = { path: { event_id: event.id, participant_id: details.id } };
    setConsents((await dataOf(hub(staff).DELETE(`${PERSON}/marketing`, { params }))).consents);
  });
  const permitted = consents.filter(({ purpose }) => purpose === "marketing").pop()?.accepted;
  return (
    <>
      {consents.map(({ purpose, version, text, accepted, at, by_staff }, place) => {
        const before = consents[place - 1];
        const refusal = before?.purpose === purpose && before.accepted ? t.withdrawn : t.declined;
        return (
          <div key={place} class="people-consent">
            <div>
              <p dir="auto">{text}</p>
              <p class="people-note">
                {t.version(version)} · {formatMoment(at, event.timezone, language)}
                {by_staff && ` · ${t.byStaff}`}
              </p>
            </div>
            <Badge tone={accepted ? "right" : undefined} icon={accepted ? Check : X}>
              {accepted ? t.accepted : refusal}
            </Badge>
          </div>
        );
      })}
      {permitted && (
        <div class="field">
          <Button
            variant="secondary"
            icon={MailX}
            busy={withdrawing.busy}
            onClick={withdrawing.run}
          >
            {t.withdraw}
          </Button>
          <p class="field-help">{t.advice}</p>
        </div>
      )}
      <Alert>{withdrawing.problem?.detail}</Alert>
    </>
  );
}
