/** One participant's page, as they see it on their phone and staff see it in the panel. */

import { Alert } from "@web/kit/Alert";
import { formatNumber, useTexts } from "@web/shell/texts";
import { Check, CircleDashed } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { gameName } from "../names";
import { Breakdown } from "../rows/Breakdown";
import { CompactRow } from "../rows/CompactRow";
import { BADGES, Points, Progress } from "../rows/marks";
import type { Badge, Leader, Profile } from "../shapes";
import { texts } from "../texts";
import { HistoryView } from "./HistoryView";
import { profileTexts } from "./texts";
import "./ProfileView.css";

interface ProfileViewProps {
  profile: Profile;
  zone: string | undefined;
  /** The participant is the one looking. */
  own?: boolean;
}

export function ProfileView({ profile, zone, own }: ProfileViewProps) {
  const t = useTexts(profileTexts);
  const shared = useTexts(texts);
  const { place, status, history } = profile;
  const { position, withheld } = place;
  const played = history.games.length + history.extras.length > 0;
  return (
    <div class="ranking-profile">
      {status !== "ranked" && <Alert tone="info">{t.status[status]}</Alert>}
      <dl class="ranking-headline" data-position={position}>
        <div>
          <dt class="eyebrow">{t.place}</dt>
          <dd class="numeric">
            {position ? formatNumber(position) : withheld ? "?" : "—"}{" "}
            {position && <small>{t.outOf(place.total)}</small>}
          </dd>
        </div>
        <div>
          <dt class="eyebrow">{t.total}</dt>
          <dd>
            <Points value={place.total_points} />
          </dd>
        </div>
      </dl>
      {position && <Around profile={profile} self={{ ...place, position }} own={own} />}
      {played && (
        <Part title={shared.perGame}>
          <Breakdown of={place} />
        </Part>
      )}
      {profile.games.length > 0 && <Games games={profile.games} />}
      <Badges earned={place.badges} streakDays={profile.streak_days} />
      <Part title={t.history}>
        {played ? (
          <HistoryView history={history} zone={zone} />
        ) : (
          <p class="muted">{t.noHistory}</p>
        )}
      </Part>
    </div>
  );
}

function Part(props: { title: string; note?: string | false; children: ComponentChildren }) {
  return (
    <section aria-label={props.title}>
      <div class="ranking-part-head">
        <h2>{props.title}</h2>
        {props.note && <p class="muted">{props.note}</p>}
      </div>
      {props.children}
    </section>
  );
}

function Around(props: { profile: Profile; self: Leader; own: boolean | undefined }) {
  const { profile, self, own } = props;
  const t = useTexts(profileTexts);
  const { you } = useTexts(texts);
  const { above, below } = profile;
  if (!above.length && !below.length) return null;
  const gap = (above[above.length - 1]?.total_points ?? self.total_points) - self.total_points;
  return (
    <Part title={t.around} note={gap > 0 && t.behind(gap)}>
      <ol class="ranking-around">
        {[...above, self, ...below].map((row) => (
          <li key={row.participant_id}>
            <CompactRow row={row} marked={row === self && (own ? you : true)} />
          </li>
        ))}
      </ol>
    </Part>
  );
}

function Games({ games }: Pick<Profile, "games">) {
  const t = useTexts(profileTexts);
  const done = games.filter(({ completed }) => completed).length;
  return (
    <Part title={t.progress} note={t.done(done, games.length)}>
      <Progress share={done / games.length} />
      <ul class="ranking-chips">
        {games.map(({ game, completed }) => (
          <li key={game} data-done={completed}>
            {completed ? <Check aria-hidden /> : <CircleDashed aria-hidden />}
            <span class="truncate">{gameName(game)}</span>
            <span class="visually-hidden">{completed ? t.completed : t.pending}</span>
          </li>
        ))}
      </ul>
    </Part>
  );
}

function Badges({ earned, streakDays }: { earned: readonly Badge[]; streakDays: number }) {
  const t = useTexts(profileTexts);
  const names = useTexts(texts).badges;
  const all = Object.keys(BADGES) as Badge[];
  return (
    <Part title={t.badges} note={`${earned.length} ${t.outOf(all.length)}`}>
      <ul class="ranking-shelf">
        {all.map((badge) => {
          const Icon = BADGES[badge];
          const has = earned.includes(badge);
          const won = badge === "streak" ? t.streak(streakDays) : t.earned;
          return (
            <li key={badge} data-earned={has}>
              <Icon aria-hidden />
              <b>{names[badge]}</b>
              <small class="muted">{has ? won : t.how[badge]}</small>
            </li>
          );
        })}
      </ul>
    </Part>
  );
}
