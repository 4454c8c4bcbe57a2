import { Button, IconButton } from "@web/kit/Button";
import { Field } from "@web/kit/Field";
import { Badge } from "@web/kit/marks";
import { Loading } from "@web/kit/Spinner";
import { Empty, ErrorState } from "@web/kit/States";
import { useLoad } from "@web/shell/requests";
import { useLanguage, useTexts } from "@web/shell/texts";
import { Play, Search, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { ActivityId } from "../activityId";
import { recordCalls } from "../calls";
import { ReplayScreen } from "../fight/FightScreen";
import { texts } from "../texts";
import type { PastFight } from "../view";
import { Leaders } from "./Leaders";

const PAGE = 20;
const TYPING_MS = 250;
const TONES = { won: "right", lost: "wrong", drew: "info" } as const;

interface PagedProps<Row> {
  load(offset: number): Promise<{ total: number; rows: Row[] }>;
  empty: ComponentChildren;
  children(rows: Row[]): ComponentChildren;
}

function Paged<Row>({ load, empty, children }: PagedProps<Row>) {
  const t = useTexts(texts);
  const [offset, setOffset] = useState(0);
  const { data, problem, reload } = useLoad(() => load(offset), [offset]);
  if (problem) return <ErrorState problem={problem} onRetry={reload} />;
  if (!data) return <Loading />;
  if (!data.total && !offset) return <>{empty}</>;
  return (
    <>
      {children(data.rows)}
      {(offset > 0 || data.total > PAGE) && (
        <div class="fighter-notes">
          <Button variant="ghost" disabled={!offset} onClick={() => setOffset(offset - PAGE)}>
            {t.previous}
          </Button>
          <Button
            variant="ghost"
            disabled={offset + PAGE >= data.total}
            onClick={() => setOffset(offset + PAGE)}
          >
            {t.following}
          </Button>
        </div>
      )}
    </>
  );
}

export function Leaderboard({ token }: { token: string }) {
  const t = useTexts(texts);
  const calls = recordCalls(token, useContext(ActivityId));
  const empty = (
    <Empty icon={Trophy} title={t.noLeaders}>
      {t.noLeadersAdvice}
    </Empty>
  );
  return (
    <div class="stack fighter-narrow">
      <Paged load={(offset) => calls.leaderboard(PAGE, offset)} empty={empty}>
        {(rows) => <Leaders rows={rows} />}
      </Paged>
    </div>
  );
}

export function History({ token }: { token: string }) {
  const t = useTexts(texts);
  const calls = recordCalls(token, useContext(ActivityId));
  const [typed, setTyped] = useState("");
  const [name, setName] = useState("");
  const [replaying, setReplaying] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setName(typed.trim()), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const empty = (
    <Empty icon={Search} title={name ? t.noFights : t.whoseFights}>
      {t.historyAdvice}
    </Empty>
  );
  return (
    <div class="stack fighter-narrow">
      <Field
        label={t.fightersName}
        type="search"
        value={typed}
        onChange={setTyped}
        maxLength={200}
        autocomplete="off"
        dir="auto"
      />
      {name ? (
        <Paged key={name} load={(offset) => calls.history(name, PAGE, offset)} empty={empty}>
          {(rows) => (
            <ol class="fighter-list" aria-label={t.tabs.history}>
              {rows.map((row) => (
                <Past key={row.id} fight={row} onWatch={() => setReplaying(row.id)} />
              ))}
            </ol>
          )}
        </Paged>
      ) : (
        empty
      )}
      {replaying && (
        <ReplayScreen id={replaying} token={token} onClose={() => setReplaying(undefined)} />
      )}
    </div>
  );
}

function Past({ fight, onWatch }: { fight: PastFight; onWatch(): void }) {
  const t = useTexts(texts);
  const when = new Date(fight.ended_at).toLocaleString(useLanguage(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  const score = `${fight.rounds_won}–${fight.rounds_lost}`;
  return (
    <li>
      <Badge tone={TONES[fight.result]}>{t.results[fight.result]}</Badge>
      <span>
        <b class="truncate">
          vs. <bdi>{fight.opponent ?? t.someone}</bdi>
        </b>
        <small>{fight.forfeit ? `${score} · ${t.byForfeit}` : score}</small>
        <small class="muted">{when}</small>
      </span>
      {fight.replayable && <IconButton icon={Play} label={t.watch} onClick={onWatch} />}
    </li>
  );
}
