import { formatDuration } from "@web/results/values";
import { formatNumber, useTexts } from "@web/shell/texts";
import { ChevronUp } from "lucide-preact";
import type { Place } from "./channels";
import { Points } from "./Leaders";
import { texts } from "./texts";
import "./OwnRow.css";

/** The participant's place and total, which unfold into their points per game. */
export function OwnRow({ place }: { place: Place }) {
  const t = useTexts(texts);
  if (place.position === null) return <p class="ranking-own ranking-none paper">{t.noPoints}</p>;
  const builtIn = new Map(Object.entries(t.games));
  const games = Object.entries(place.breakdown_points).sort(([, a], [, b]) => b - a);
  return (
    <details class="ranking-own paper" data-testid="own-row">
      <summary>
        <span class="ranking-own-place numeric">{formatNumber(place.position)}</span>
        <span class="ranking-own-label">
          <b>{t.yourPlace}</b>
          <small class="muted">
            {t.perGame} <ChevronUp aria-hidden />
          </small>
        </span>
        <Points value={place.total_points} />
      </summary>
      <dl>
        {games.map(([game, points]) => (
          <div key={game}>
            <dt class="truncate">{builtIn.get(game) ?? game}</dt>
            <dd>
              <Points value={points} />
            </dd>
          </div>
        ))}
        {place.total_time_ms !== null && (
          <div class="muted">
            <dt>{t.totalTime}</dt>
            <dd class="numeric">{formatDuration(place.total_time_ms)}</dd>
          </div>
        )}
      </dl>
    </details>
  );
}
