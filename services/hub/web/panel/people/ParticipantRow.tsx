import { Button } from "@web/kit/Button";
import { Badge } from "@web/kit/marks";
import { toast } from "@web/kit/Toasts";
import { hub } from "@web/panel/hub";
import { Menu } from "@web/panel/layout";
import type { EventTabProps } from "@web/panel/manifest";
import { shownId } from "@web/panel/people";
import { holds } from "@web/panel/staff";
import { formatMoment } from "@web/panel/zones";
import { dataOf } from "@web/shell/api";
import { asProblem } from "@web/shell/problem";
import { useLanguage, useTexts } from "@web/shell/texts";
import {
  BadgeCheck,
  Ban,
  Check,
  IdCard,
  KeyRound,
  Link,
  Pencil,
  TabletSmartphone,
  Undo2,
  UserMinus,
} from "lucide-preact";
import type { Schemas } from "./api";
import { participantTexts } from "./participantTexts";
import { Row, type Secret } from "./parts";
import { usePrivacy } from "./privacy";

export type Person = Schemas["ListedParticipant"];
export type Verdict = "details" | "rename" | "removed" | "banned";

export const PERSON = "/api/v1/hub/events/{event_id}/participants/{participant_id}";
export const typedName = (person: Person) => person.held_name ?? person.name;
export const complain = (error: unknown) => toast(asProblem(error).detail, "wrong");

interface ParticipantRowProps extends Pick<EventTabProps, "staff" | "event"> {
  person: Person;
  onApprove(): void;
  onVerdict(kind: Verdict): void;
  onSecret(secret: Secret): void;
  onChange(): void;
}

export function ParticipantRow({ staff, event, person, ...on }: ParticipantRowProps) {
  const t = useTexts(participantTexts);
  const language = useLanguage();
  const api = hub(staff);
  const params = { path: { event_id: event.id, participant_id: person.id } };
  const name = typedName(person);
  const active = person.status === "active";
  const privacy = usePrivacy({ staff, event }, person.id, name, on.onChange);

  const newCode = () =>
    dataOf(api.POST(`${PERSON}/recovery-code`, { params })).then(
      ({ recovery_code: text }) =>
        on.onSecret({ title: t.code, advice: t.codeAdvice(name), text, spoken: true }),
      complain,
    );
  const newLink = () =>
    dataOf(api.POST(`${PERSON}/link`, { params })).then(
      ({ url: text }) =>
        on.onSecret({ title: t.link, advice: t.linkAdvice(name), text, kept: true }),
      complain,
    );
  const reinstate = () =>
    api.PATCH(PERSON, { params, body: { status: "active" } }).then(on.onChange, complain);
  const ask = (kind: Verdict) => () => on.onVerdict(kind);

  const arrival = person.entered_at
    ? formatMoment(person.entered_at, event.timezone, language)
    : t.expected;
  const note = person.held_name
    ? t.shownAs(person.name)
    : [shownId(person), person.team, arrival].filter(Boolean).join(" · ");
  const badges = (
    <>
      {person.identified && <Badge icon={BadgeCheck}>{t.identified}</Badge>}
      {person.origin === "kiosk" && <Badge icon={TabletSmartphone}>{t.kiosk}</Badge>}
      {person.status !== "active" && (
        <Badge tone="wrong" icon={person.status === "banned" ? Ban : UserMinus}>
          {t.statuses[person.status]}
        </Badge>
      )}
      {active && person.held_name && holds(staff, "editor") && (
        <Button variant="secondary" size="small" icon={Check} onClick={on.onApprove}>
          {t.approve}
        </Button>
      )}
    </>
  );
  return (
    <Row id={person.id} name={name} avatar={person.avatar} note={note} badges={badges}>
      {holds(staff, "editor") && (
        <Menu
          label={t.actions(name)}
          items={[
            { label: t.details, icon: IdCard, onSelect: ask("details") },
            { label: t.rename, icon: Pencil, onSelect: ask("rename") },
            active && { label: t.code, icon: KeyRound, onSelect: newCode },
            active && person.identified && { label: t.link, icon: Link, onSelect: newLink },
            !active && { label: t.reinstate, icon: Undo2, onSelect: reinstate },
            active && { label: t.removed, icon: UserMinus, danger: true, onSelect: ask("removed") },
            person.status !== "banned" && {
              label: t.banned,
              icon: Ban,
              danger: true,
              onSelect: ask("banned"),
            },
            ...privacy.items,
          ]}
        />
      )}
      {privacy.dialog}
    </Row>
  );
}
