import { Avatar, Medal } from "@web/kit/marks";
import { type Column, Table } from "@web/kit/Table";
import { Menu } from "@web/panel/layout";
import { formatValue, type Heading } from "@web/results/values";
import { formatNumber, useTexts } from "@web/shell/texts";
import { Ban, Diff, History } from "lucide-preact";
import { gameName } from "../names";
import { BadgeMarks, Progress } from "../rows/marks";
import type { Standing } from "../shapes";
import { texts } from "../texts";
import { useDesk } from "./desk";
import { panelTexts } from "./texts";

/** A column that no row has a value for is left out. */
export function PeopleTable({ rows, figures }: { rows: Standing[]; figures: readonly Heading[] }) {
  const t = { ...useTexts(texts), ...useTexts(panelTexts) };
  const { edits, open } = useDesk();
  const personOf = (row: Standing) => ({ id: row.participant_id, name: row.name || t.unnamed });
  const games = [...new Set(rows.flatMap((row) => Object.keys(row.breakdown_points)))].sort();
  const figure = (
    header: string,
    read: (row: Standing) => string | number | null | undefined,
    unit: Heading["unit"] = "number",
  ): Column<Standing>[] =>
    rows.some((row) => (read(row) ?? null) !== null)
      ? [{ header, numeric: true, cell: (row) => formatValue(read(row), unit) }]
      : [];

  const who = (row: Standing) => {
    const person = personOf(row);
    return (
      <span class="ranking-cell-who">
        <Avatar {...person} avatar={row.avatar} />
        <span>
          <button type="button" onClick={() => open({ kind: "profile", person })}>
            <bdi>{person.name}</bdi>
          </button>
          <small class="muted">
            {row.team && <span class="truncate">{row.team}</span>}
            <BadgeMarks badges={row.badges} />
          </small>
        </span>
      </span>
    );
  };
  const menu = (row: Standing) => {
    const person = personOf(row);
    const item = (kind: "profile" | "points" | "ruling") => () => open({ kind, person });
    return (
      <Menu
        label={t.actionsOn(person.name)}
        items={[
          { label: t.history, icon: History, onSelect: item("profile") },
          { label: t.adjust, icon: Diff, onSelect: item("points") },
          { label: t.rule, icon: Ban, danger: true, onSelect: item("ruling") },
        ]}
      />
    );
  };
  const columns: Column<Standing>[] = [
    { header: t.place, cell: (row) => <Medal position={row.position} /> },
    { header: t.unnamed, cell: who },
    { header: t.total, numeric: true, cell: (row) => <b>{formatNumber(row.total_points)}</b> },
    ...games.flatMap((game) =>
      figure(gameName(game), (row) => new Map(Object.entries(row.breakdown_points)).get(game)),
    ),
    ...figures.flatMap(({ key, title, unit }) => figure(title, (row) => row.figures?.[key], unit)),
    ...figure(t.extrasShort, (row) => row.extra_points || null),
    ...figure(t.totalTime, (row) => row.total_time_ms, "duration"),
    ...(games.length
      ? [{ header: t.progressShort, cell: (row: Standing) => <Progress share={row.progress} /> }]
      : []),
    ...(edits ? [{ header: t.actions, numeric: true, cell: menu }] : []),
  ];
  return (
    <div class="results-table ranking-table ranking-people">
      <Table label={t.ranking} columns={columns} rows={rows} keyOf={(row) => row.participant_id} />
    </div>
  );
}
