import { IconButton, LinkButton } from "@web/kit/Button";
import { Select } from "@web/kit/choices";
import { PhoneLayout } from "@web/kit/PhoneLayout";
import { Loading } from "@web/kit/Spinner";
import { ErrorState } from "@web/kit/States";
import type { PageProps } from "@web/shell/manifest";
import { homePath, navigate } from "@web/shell/router";
import type { Identity } from "@web/shell/session";
import { useTexts, useTitle } from "@web/shell/texts";
import { House, Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import { seasonOptions } from "../names";
import { ProfileView } from "../profile/ProfileView";
import { styled } from "../rows/marks";
import { texts } from "../texts";
import { usePolled } from "../usePolled";
import { Joined, REFRESH_MS, useRanking } from "./Joined";
import { phoneTexts } from "./texts";
import "./PhonePage.css";

export default function ProfilePage({ params }: PageProps<"id">) {
  useTitle(useTexts(phoneTexts).profile);
  return <Joined eventId={params.id} page={OwnProfile} />;
}

function OwnProfile(identity: Identity) {
  const { event, participant } = identity;
  const t = { ...useTexts(texts), ...useTexts(phoneTexts) };
  const { frames, status, fatal, read, overview } = useRanking(identity);
  const [season, setSeason] = useState("");
  const seasons = overview ? seasonOptions(overview) : [];
  const { board, place } = frames;
  const { data, problem, reload } = usePolled(
    async () => board && read.profile(participant.id, season ? { season } : {}),
    season,
    // Not the place itself, which in a full room changes with everyone's points.
    { everyMs: REFRESH_MS, on: `${place?.total_points} ${!place?.position} ${board?.setup}` },
  );
  const failure = fatal ?? (data ? undefined : problem);
  const home = (
    <IconButton
      icon={House}
      label={t.back}
      onClick={() => navigate(event.quick ? homePath() : `/play/events/${event.id}`)}
    />
  );
  const toList = (
    <LinkButton block icon={Trophy} href={`/play/ranking/${event.id}`}>
      {t.seeRanking}
    </LinkButton>
  );
  return (
    <PhoneLayout
      participant={participant}
      code={event.code}
      status={status}
      tools={home}
      action={toList}
    >
      <div class="ranking-phone" {...styled(overview?.look)}>
        <h1>{t.profile}</h1>
        {seasons.length > 1 && (
          <div class="ranking-pickers">
            <Select
              label={t.period}
              options={seasons}
              value={season}
              onChange={(next) => setSeason(next)}
            />
          </div>
        )}
        {failure ? (
          <ErrorState problem={failure} onRetry={fatal ? undefined : reload} />
        ) : data ? (
          <ProfileView profile={data} zone={overview?.timezone} own />
        ) : (
          <Loading />
        )}
      </div>
    </PhoneLayout>
  );
}
