import { formatDuration } from "@web/results/values";
import { formatNumber, useTexts } from "@web/shell/texts";
import { gameName } from "../names";
import type { Place } from "../shapes";
import { texts } from "../texts";
import "./Breakdown.css";

type Totals = Pick<Place, "breakdown_points" | "extra_points" | "total_time_ms">;

/** What a total is made of, each part with a bar of its size. */
export function Breakdown({ of }: { of: Totals }) {
  const t = useTexts(texts);
  const parts = Object.entries(of.breakdown_points)
    .map(([game, points]) => ({ key: `game ${game}`, name: gameName(game), points }))
    .sort((a, b) => b.points - a.points);
  if (of.extra_points) parts.push({ key: "extras", name: t.extras, points: of.extra_points });
  const most = Math.max(1, ...parts.map(({ points }) => points));
  return (
    <dl class="ranking-breakdown">
      {parts.map(({ key, name, points }) => (
        <div key={key} style={{ "--share": `${(Math.max(0, points) / most) * 100}%` }}>
          <dt class="truncate">{name}</dt>
          <dd class="numeric">{formatNumber(points)}</dd>
        </div>
      ))}
      {of.total_time_ms !== null && (
        <div class="muted">
          <dt>{t.totalTime}</dt>
          <dd class="numeric">{formatDuration(of.total_time_ms)}</dd>
        </div>
      )}
    </dl>
  );
}
