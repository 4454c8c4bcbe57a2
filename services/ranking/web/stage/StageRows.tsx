import { Avatar, Medal } from "@web/kit/marks";
import { SlidingList } from "@web/kit/SlidingList";
import { formatDuration } from "@web/results/values";
import { useTexts } from "@web/shell/texts";
import { useRef } from "preact/hooks";
import { BadgeMarks, Points, Progress } from "../rows/marks";
import { texts } from "../texts";
import type { Entrant } from "./entrants";
import "./StageRows.css";

export function StageRows({ entrants, wide }: { entrants: readonly Entrant[]; wide: boolean }) {
  const t = useTexts(texts);
  const layout = wide ? "columns" : entrants[0]?.position === 1 ? "leaders" : "even";
  const digits = Math.max(...entrants.map(({ points }) => String(points).length));
  return (
    <div
      class="ranking-rows"
      data-layout={layout}
      data-few={entrants.length <= 6}
      style={{ "--digits": digits }}
    >
      <SlidingList label={t.ranking} items={entrants} keyOf={({ id }) => id}>
        {(entrant) => <Row entrant={entrant} wide={wide} />}
      </SlidingList>
    </div>
  );
}

/** How many times this row has risen, so that each rise plays its animation anew. */
function useRises(position: number): number {
  const seen = useRef({ position, rises: 0 }).current;
  if (position < seen.position) seen.rises += 1;
  seen.position = position;
  return seen.rises;
}

function Row({ entrant, wide }: { entrant: Entrant; wide: boolean }) {
  const { position, name, note, progress, timeMs } = entrant;
  const rises = useRises(position);
  return (
    <div class="ranking-row" data-position={position}>
      {rises > 0 && <span key={rises} class="ranking-risen" />}
      <Medal position={position} />
      <Avatar {...entrant} />
      <span class="ranking-entrant">
        <bdi class="truncate">{name}</bdi>
        <BadgeMarks badges={entrant.badges ?? []} />
        {!wide && note && <bdi class="ranking-note truncate">{note}</bdi>}
      </span>
      {progress !== undefined && (
        <span class="ranking-effort">
          {!wide && timeMs ? <span class="numeric">{formatDuration(timeMs)}</span> : null}
          <Progress share={progress} />
        </span>
      )}
      <Points value={entrant.points} />
    </div>
  );
}
