import { IconButton } from "@web/kit/Button";
import { PhoneLayout } from "@web/kit/PhoneLayout";
import { Empty } from "@web/kit/States";
import { EventContributions } from "@web/shell/Contributions";
import type { PageProps } from "@web/shell/manifest";
import { useLoad } from "@web/shell/requests";
import { goHome } from "@web/shell/router";
import { forgetIdentity, type Identity, identityFor, keepIdentity } from "@web/shell/session";
import { defineTexts, useTexts, useTitle } from "@web/shell/texts";
import { PartyPopper, UserRound } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isStaleToken, profileOf } from "./joining";
import { Mosaic } from "./Mosaic";
import { ProfileDialog } from "./ProfileDialog";
import "./EventPage.css";

const texts = defineTexts({
  es: {
    profile: "Mi perfil",
    hello: (name: string) => `¡Hola, ${name}!`,
    waiting: "¡Ya estás dentro!",
    advice: "Las actividades aparecerán aquí cuando se abran.",
  },
  en: {
    profile: "My profile",
    hello: (name: string) => `Hello, ${name}!`,
    waiting: "You're in!",
    advice: "Activities will appear here when they open.",
  },
});

export default function EventPage({ params }: PageProps<"id">) {
  const identity = useMemo(() => identityFor(params.id), [params.id]);
  useEffect(() => {
    if (!identity) goHome();
  }, [identity]);
  return identity && <EventHome identity={identity} />;
}

/** Draws from the stored identity, so that games stay within reach while hub is away. */
function EventHome({ identity }: { identity: Identity }) {
  const t = useTexts(texts);
  const [showingProfile, setShowingProfile] = useState(false);
  const { data, problem } = useLoad(() => profileOf(identity.token), [identity]);
  const { participant, event } = data ?? identity;
  useTitle(event.name);
  useEffect(() => {
    if (data) keepIdentity({ ...identity, ...data });
    if (!isStaleToken(problem)) return;
    forgetIdentity(identity.event.id);
    goHome(problem?.detail);
  }, [identity, data, problem]);

  const profile = (
    <IconButton icon={UserRound} label={t.profile} onClick={() => setShowingProfile(true)} />
  );
  return (
    <PhoneLayout participant={participant} code={event.code} tools={profile}>
      <div class="event-banner rise">
        <p class="truncate">{t.hello(participant.name)}</p>
        <h1>{event.name}</h1>
        <Mosaic />
      </div>
      <div class="event-sections stack">
        <EventContributions identity={identity} />
      </div>
      <div class="event-waiting">
        <Empty icon={PartyPopper} title={t.waiting}>
          {t.advice}
        </Empty>
      </div>
      {showingProfile && (
        <ProfileDialog token={identity.token} onClose={() => setShowingProfile(false)} />
      )}
    </PhoneLayout>
  );
}
