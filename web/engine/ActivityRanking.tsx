import { Trophy } from "lucide-preact";
import { Alert } from "../kit/Alert";
import { CountUp } from "../kit/CountUp";
import { Badge, Medal } from "../kit/marks";
import { SlidingList } from "../kit/SlidingList";
import { Spinner } from "../kit/Spinner";
import { useDelayed } from "../kit/useDelayed";
import { useChannel } from "../live/useChannel";
import { detailsOf, type Heading, type RankedRow } from "../results/values";
import { useLoad } from "../shell/requests";
import { defineTexts, formatNumber, useLanguage, useTexts } from "../shell/texts";
import { call } from "./calls";
import "./ActivityRanking.css";

const texts = defineTexts({
  es: {
    title: "Ranking de la actividad",
    people: (n: number) => (n === 1 ? "1 participante" : `${formatNumber(n)} participantes`),
    empty: "El primer puesto está libre",
    advice: "Aquí aparece el mejor intento de cada participante.",
    vacant: "Aquí falta tu nombre",
    someone: "Participante",
    you: "Tú",
    sample: "Datos de ejemplo",
  },
  en: {
    title: "Activity ranking",
    people: (n: number) => (n === 1 ? "1 participant" : `${formatNumber(n)} participants`),
    empty: "First place is up for grabs",
    advice: "Each participant's best play appears here.",
    vacant: "Your name could be here",
    someone: "Participant",
    you: "You",
    sample: "Sample data",
  },
});

const SHOWN = { phone: 5, stage: 10, panel: 10 };

type Variant = keyof typeof SHOWN;

export interface ActivityRankingProps {
  game: string;
  activityId: string;
  eventId: string;
  token: string | null | undefined;
  variant: Variant;
  /** Show made-up rows, for a preview. */
  sample?: boolean | undefined;
  /** Hold news back, while the player's own screen is still building up to it. */
  delayMs?: number;
}

interface LeadersFrame {
  type: "leaders";
  version: number;
  suspense: boolean;
  total: number;
  rows: RankedRow[];
}

interface OwnFrame extends Pick<RankedRow, "total_points" | "total_time_ms" | "figures"> {
  type: "place";
  version: number;
  position: number | null;
}

/** Each participant's best play of one activity, kept current. */
export function ActivityRanking({ sample, token, ...props }: ActivityRankingProps) {
  const t = useTexts(texts);
  if (!sample) return token ? <LiveRanking {...props} token={token} /> : null;
  const rows = Array.from({ length: SHOWN[props.variant] }, (_, index) => ({
    position: index + 1,
    participant_id: String(index),
    name: `${t.someone} ${index + 1}`,
    total_points: 1000 - index * 70,
    total_time_ms: 41_500 + index * 3700,
  }));
  return <RankingList variant={props.variant} rows={rows} total={rows.length} sample />;
}

export function useActivityRanking(eventId: string, activityId: string, token: string) {
  const path = `/api/v1/ranking/events/${eventId}/activities/${encodeURIComponent(activityId)}`;
  return useChannel<LeadersFrame | OwnFrame>(path, token);
}

function LiveRanking(props: ActivityRankingProps & { token: string }) {
  const { game, eventId, activityId, token, variant } = props;
  const { frames, fatal } = useActivityRanking(eventId, activityId, token);
  const leaders = useDelayed(frames.leaders, props.delayMs);
  const { data } = useLoad(
    () => call<{ columns: Heading[] }>({ game, path: "/ranking-columns", token: null }),
    [game, useLanguage()],
  );
  if (fatal) return <Alert>{fatal.detail}</Alert>;
  if (!leaders) {
    return (
      <div class="activity-ranking-none">
        <Spinner />
      </div>
    );
  }
  const { rows, total, suspense } = leaders;
  if (suspense && variant === "phone") return null;
  return <RankingList {...{ variant, rows, total }} own={frames.place} columns={data?.columns} />;
}

interface RankingListProps {
  variant: Variant;
  rows: readonly RankedRow[];
  total: number;
  own?: OwnFrame | undefined;
  columns?: readonly Heading[] | undefined;
  sample?: boolean;
}

export function RankingList({ variant, rows, total, own, columns = [], sample }: RankingListProps) {
  const t = useTexts(texts);
  const shown = rows.slice(0, SHOWN[variant]);
  if (own?.position && own.position > SHOWN[variant]) {
    shown.push({ ...own, position: own.position, participant_id: "own", name: t.you });
  }
  return (
    <section
      class="activity-ranking"
      data-variant={variant}
      data-many={shown.length > 5}
      data-vacant={shown.length < 5}
      style={{ "--next-place": shown.length + 1, "--invitation": `"${t.vacant}"` }}
    >
      {variant !== "panel" && (
        <div class="activity-ranking-head">
          <h2>{t.title}</h2>
          {sample && <Badge tone="info">{t.sample}</Badge>}
          {!sample && total > 0 && <span class="muted">{t.people(total)}</span>}
        </div>
      )}
      {shown.length ? (
        <SlidingList label={t.title} items={shown} keyOf={(row) => row.participant_id}>
          {(row) => <Row row={row} columns={columns} own={row.position === own?.position} />}
        </SlidingList>
      ) : (
        <div class="activity-ranking-none">
          <Trophy aria-hidden />
          <b>{t.empty}</b>
          <span class="muted">{t.advice}</span>
        </div>
      )}
    </section>
  );
}

/** The avatar is missing for those who chose none, and where the ranking's look hides them. */
type ShownRow = RankedRow & { avatar?: string | null };

function Row(props: { row: ShownRow; columns: readonly Heading[]; own: boolean }) {
  const { row, columns, own } = props;
  const t = useTexts(texts);
  return (
    <div class="activity-ranking-row" aria-current={own || undefined}>
      <Medal position={row.position} />
      <span class="activity-ranking-who">
        <b class="truncate">
          {row.avatar && <span aria-hidden="true">{row.avatar} </span>}
          {own && row.participant_id !== "own" && `${t.you} · `}
          <bdi>{row.name || t.someone}</bdi>
        </b>
        <span class="truncate muted">{detailsOf(row, columns).join(" · ")}</span>
      </span>
      <span class="activity-ranking-points">
        <CountUp value={row.total_points} /> <small>pts</small>
      </span>
    </div>
  );
}
