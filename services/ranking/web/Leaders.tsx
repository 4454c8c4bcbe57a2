import { CountUp } from "@web/kit/CountUp";
import { Avatar, Medal } from "@web/kit/marks";
import { SlidingList } from "@web/kit/SlidingList";
import { useTexts } from "@web/shell/texts";
import type { Leader } from "./channels";
import { texts } from "./texts";
import "./Leaders.css";

/** Sized by the surrounding font. Each row's bar is its share of the first's points. */
export function Leaders({ rows, ownId }: { rows: readonly Leader[]; ownId?: string }) {
  const t = useTexts(texts);
  const best = Math.max(1, rows[0]?.total_points ?? 0);
  return (
    <SlidingList label={t.ranking} items={rows} keyOf={(row) => row.participant_id}>
      {({ position, participant_id: id, name, total_points: points }) => (
        <div class="ranking-row" data-position={position} aria-current={id === ownId || undefined}>
          <span
            class="ranking-bar"
            style={{ transform: `scaleX(${Math.max(0, points) / best})` }}
          />
          <Medal position={position} />
          <Avatar id={id} name={name || t.unnamed} />
          <span class="ranking-name">
            <bdi class="truncate">{name || t.unnamed}</bdi>
            {id === ownId && <span class="ranking-you">{t.you}</span>}
          </span>
          <Points value={points} />
        </div>
      )}
    </SlidingList>
  );
}

export function Points({ value }: { value: number }) {
  return (
    <span class="ranking-points">
      <CountUp value={value} /> <small>pts</small>
    </span>
  );
}
