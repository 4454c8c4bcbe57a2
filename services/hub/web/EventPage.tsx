import { useBrand } from "@web/brand/useBrand";
import { type EventFrame, useEventChannel } from "@web/engine/eventChannel";
import { FinishTool } from "@web/engine/Finish";
import { useFollowing } from "@web/engine/following";
import { Refusal } from "@web/engine/Obstacles";
import { isSpent } from "@web/engine/visitor";
import { IconButton } from "@web/kit/Button";
import { PhoneLayout } from "@web/kit/PhoneLayout";
import { Loading } from "@web/kit/Spinner";
import { Empty } from "@web/kit/States";
import { EventContributions } from "@web/shell/Contributions";
import { lazy } from "@web/shell/lazy";
import type { PageProps } from "@web/shell/manifest";
import { goHome } from "@web/shell/router";
import { forgetIdentity, identityFor, keepIdentity, lenderOf } from "@web/shell/session";
import { defineTexts, useTexts, useTitle } from "@web/shell/texts";
import { DoorClosed, PartyPopper, UserRound } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ProfileDialog } from "./dialogs";
import { EventOffers } from "./EventOffers";
import { Lend, type LendingProps } from "./Lending";
import { useLastHeard } from "./lastHeard";
import { Mosaic } from "./Mosaic";
import "./EventPage.css";

const GiveBack = lazy(async () => (await import("./GiveBack")).GiveBack);

const texts = defineTexts({
  es: {
    profile: "Mi perfil",
    hello: (name: string) => `¡Hola, ${name}!`,
    waiting: "¡Ya estás dentro!",
    advice: "Las actividades aparecerán aquí cuando se abran.",
    closed: "Este evento está cerrado",
    thanks: "¡Gracias por participar!",
  },
  en: {
    profile: "My profile",
    hello: (name: string) => `Hello, ${name}!`,
    waiting: "You're in!",
    advice: "Activities will appear here when they open.",
    closed: "This event is closed",
    thanks: "Thanks for taking part!",
  },
});

export default function EventPage({ params }: PageProps<"id">) {
  const [turn, setTurn] = useState(0);
  const identity = useMemo(() => identityFor(params.id), [params.id, turn]);
  useEffect(() => {
    if (!identity) goHome();
  }, [identity]);
  return (
    identity && <EventHome key={turn} identity={identity} onChange={() => setTurn(turn + 1)} />
  );
}

/** Draws from what it last heard, so that games stay within reach while hub is away. */
function EventHome({ identity, onChange }: LendingProps) {
  const t = useTexts(texts);
  const [showingProfile, setShowingProfile] = useState(false);
  const { frames, status, fatal } = useEventChannel(identity.event.id, identity.token);
  const heard = useLastHeard(identity.event.id, frames.event);
  const event = { ...identity.event, name: heard?.name ?? identity.event.name };
  const name = frames.name?.name ?? identity.participant.name;
  const participant = { ...identity.participant, name };
  useBrand(event.id);
  useTitle(event.name);
  useFollowing(event.id, frames.event, "waiting");
  useEffect(() => {
    if (identityFor(event.id)?.token !== identity.token) return;
    keepIdentity({ token: identity.token, participant, event });
  }, [name, event.name]);
  const gone = fatal && (isSpent(fatal) || fatal.code === "event_not_found") ? fatal : null;
  useEffect(() => {
    if (!gone) return;
    forgetIdentity(event.id);
    goHome(gone.detail);
  }, [gone]);

  if (fatal) {
    return (
      <PhoneLayout participant={participant} centered>
        {!gone && <Refusal problem={fatal} />}
      </PhoneLayout>
    );
  }
  const profile = (
    <>
      <IconButton icon={UserRound} label={t.profile} onClick={() => setShowingProfile(true)} />
      <FinishTool />
    </>
  );
  return (
    <PhoneLayout participant={participant} code={event.code} status={status} tools={profile}>
      <div class="event-banner rise" data-busy={Boolean(heard?.open.length)}>
        <p class="truncate">{t.hello(name)}</p>
        <h1 dir="auto">{event.name}</h1>
        <Mosaic />
      </div>
      {lenderOf(event.id) && <GiveBack identity={identity} onChange={onChange} />}
      <div class="event-sections stack">
        <EventContributions identity={identity} />
      </div>
      {heard ? <Programme eventId={event.id} event={heard} /> : <Loading />}
      <Lend identity={identity} onChange={onChange} />
      {showingProfile && (
        <ProfileDialog token={identity.token} onClose={() => setShowingProfile(false)} />
      )}
    </PhoneLayout>
  );
}

function Programme({ eventId, event }: { eventId: string; event: EventFrame }) {
  const t = useTexts(texts);
  if (event.open.length > 0) return <EventOffers eventId={eventId} event={event} />;
  return (
    <div class="event-waiting">
      <Empty
        icon={event.active ? PartyPopper : DoorClosed}
        title={event.active ? t.waiting : t.closed}
      >
        {event.active ? t.advice : t.thanks}
      </Empty>
    </div>
  );
}
