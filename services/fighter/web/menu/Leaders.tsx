import { Medal } from "@web/kit/marks";
import { useTexts } from "@web/shell/texts";
import { texts } from "../texts";
import type { Leader } from "../view";
import "./records.css";

export function Leaders({ rows }: { rows: readonly Leader[] }) {
  const t = useTexts(texts);
  return (
    <ol class="fighter-list" aria-label={t.tabs.leaderboard}>
      {rows.map(({ position, name, wins, fights }) => (
        <li key={name}>
          <Medal position={position} />
          <span>
            <b class="truncate" dir="auto">
              {name}
            </b>
            <small class="muted">{t.fights(fights)}</small>
          </span>
          <b class="numeric">{t.victories(wins)}</b>
        </li>
      ))}
    </ol>
  );
}
