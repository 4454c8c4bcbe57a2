import { Medal } from "@web/kit/marks";
import { SlidingList } from "@web/kit/SlidingList";
import { defineTexts, formatNumber, useTexts } from "@web/shell/texts";
import { gameName } from "../names";
import { Points } from "../rows/marks";
import { texts } from "../texts";
import { type Column, columnsOf } from "./columns";
import type { Entrant } from "./entrants";
import "./UnfoldedRows.css";

const own = defineTexts({ es: { rest: "Lo demás" }, en: { rest: "The rest" } });

/** The rows across the whole stage, with a column for each game. */
export function UnfoldedRows({ entrants }: { entrants: readonly Entrant[] }) {
  const t = { ...useTexts(texts), ...useTexts(own) };
  const columns = columnsOf(entrants);
  const titleOf = ({ of }: Column) => (typeof of === "string" ? t[of] : gameName(of.game));
  const digits = Math.max(...entrants.map(({ points }) => String(points).length));
  return (
    <div class="ranking-rows ranking-unfolded" style={{ "--digits": digits }}>
      <div class="ranking-parts-head" aria-hidden>
        {columns.map((column) => (
          <span key={titleOf(column)}>{titleOf(column)}</span>
        ))}
      </div>
      <SlidingList label={t.ranking} items={entrants} keyOf={({ id }) => id}>
        {(entrant) => (
          <div class="ranking-row" data-position={entrant.position}>
            <Medal position={entrant.position} />
            <span class="ranking-entrant">
              <bdi class="truncate">{entrant.name}</bdi>
              {entrant.note && <bdi class="ranking-note truncate">{entrant.note}</bdi>}
            </span>
            <dl class="ranking-parts">
              {columns.map((column) => (
                <div key={titleOf(column)}>
                  <dt class="visually-hidden">{titleOf(column)}</dt>
                  <dd class="numeric">
                    {column.points(entrant) ? formatNumber(column.points(entrant)) : "–"}
                  </dd>
                </div>
              ))}
            </dl>
            <Points value={entrant.points} />
          </div>
        )}
      </SlidingList>
    </div>
  );
}
