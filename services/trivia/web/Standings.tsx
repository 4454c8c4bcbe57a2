import { CountUp } from "@web/kit/CountUp";
import { Medal } from "@web/kit/marks";
import { Podium } from "@web/kit/Podium";
import { SlidingList } from "@web/kit/SlidingList";
import { useLanguage } from "@web/shell/texts";
import type { Standing } from "./room";
import "./people.css";

interface StandingsProps {
  label: string;
  rows: readonly Standing[];
  own?: string | undefined;
  /** Show the total answer time, which settles ties. */
  timed?: boolean;
}

export function Standings({ label, rows, own, timed }: StandingsProps) {
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const seconds = new Intl.NumberFormat(useLanguage(), tenths);
  return (
    <SlidingList label={label} items={rows} keyOf={(row) => row.participant_id}>
      {(row) => (
        <div class="trivia-standing" aria-current={row.participant_id === own}>
          <Medal position={row.position} />
          <bdi class="truncate">{row.name}</bdi>
          {timed && <span class="muted numeric">{seconds.format(row.total_time_ms / 1000)} s</span>}
          <b>
            <CountUp value={row.points} /> pts
          </b>
        </div>
      )}
    </SlidingList>
  );
}

export function Winners({ leaders }: { leaders: readonly Standing[] }) {
  return <Podium finishers={leaders.map((row) => ({ ...row, id: row.participant_id }))} />;
}
