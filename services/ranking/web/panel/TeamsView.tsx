import { Alert } from "@web/kit/Alert";
import { IconButton } from "@web/kit/Button";
import { Medal } from "@web/kit/marks";
import { Loading } from "@web/kit/Spinner";
import { Empty, ErrorState } from "@web/kit/States";
import { type Column, Table } from "@web/kit/Table";
import { PanelSection } from "@web/panel/layout";
import { PAGE, Pager } from "@web/results/Pager";
import { drawRanking } from "@web/results/rankingPicture";
import { defineTexts, formatNumber, useTexts } from "@web/shell/texts";
import { Diff, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { signed } from "../profile/HistoryView";
import type { TeamStanding } from "../shapes";
import { texts } from "../texts";
import { usePolled } from "../usePolled";
import { SizeAdvice } from "./advice";
import { Downloads } from "./Downloads";
import { describe } from "./describing";
import { REFRESH_MS, useDesk } from "./desk";
import { type Choosing, Filters } from "./Filters";
import { Nobody } from "./PeopleView";
import { panelTexts } from "./texts";

const own = defineTexts({
  es: {
    none: "Aún no hay equipos",
    noneAdvice:
      "Los equipos vienen de la lista de participantes, o de un dato suyo que elijas en «Reglas y estilo».",
    people: "Personas",
    byHand: "A mano",
  },
  en: {
    none: "There are no teams yet",
    noneAdvice:
      "Teams come from the list of participants, or from a detail of theirs that you choose in “Rules and style”.",
    people: "People",
    byHand: "By hand",
  },
});

export function TeamsView(choosing: Choosing) {
  const { choice } = choosing;
  const t = { ...useTexts(texts), ...useTexts(panelTexts), ...useTexts(own) };
  const { calls, overview, changes, news } = useDesk();
  const listing = JSON.stringify([choice, overview.season.id]);
  const [page, setPage] = useState({ listing, offset: 0 });
  const offset = page.listing === listing ? page.offset : 0;
  const { data, problem, reload } = usePolled(
    () => calls.teams({ ...choice, limit: PAGE, offset }),
    [listing, offset],
    { everyMs: REFRESH_MS, on: changes, news },
  );
  if (!overview.teams.length && !data?.total) {
    return (
      <Empty icon={Users} title={t.none}>
        {t.noneAdvice}
      </Empty>
    );
  }
  const title = `${describe(choice, overview).title} · ${t.teams}`;
  const drawn = (data?.rows ?? []).map((row) => ({
    ...row,
    participant_id: row.team,
    name: row.team,
    total_time_ms: null,
    team: t.members(row.members),
  }));
  const downloads = drawn.length > 0 && (
    <Downloads
      title={title}
      choice={choice}
      query={{ show: "teams" }}
      draw={async (width) => drawRanking(drawn, [], width, overview.look)}
    />
  );
  return (
    <PanelSection
      title={title}
      description={data ? t.methods[data.method](data.best) : "…"}
      actions={downloads}
    >
      <Filters {...choosing} />
      {!data && (problem ? <ErrorState problem={problem} onRetry={reload} /> : <Loading />)}
      {data?.total === 0 && <Nobody choice={choice} />}
      {data && data.total > 0 && (
        <>
          <Alert>{problem?.detail}</Alert>
          {data.method === "sum" && <SizeAdvice rows={data.rows} />}
          <TeamsTable rows={data.rows} />
          <Pager
            offset={offset}
            total={data.total}
            onChange={(offset) => setPage({ listing, offset })}
          />
        </>
      )}
    </PanelSection>
  );
}

function TeamsTable({ rows }: { rows: TeamStanding[] }) {
  const t = { ...useTexts(texts), ...useTexts(panelTexts), ...useTexts(own) };
  const { edits, open } = useDesk();
  const columns: Column<TeamStanding>[] = [
    { header: t.place, cell: (row) => <Medal position={row.position} /> },
    { header: t.team, cell: (row) => <b data-unit="text">{row.team}</b> },
    { header: t.total, numeric: true, cell: (row) => <b>{formatNumber(row.total_points)}</b> },
    { header: t.people, numeric: true, cell: (row) => formatNumber(row.members) },
    {
      header: t.byHand,
      numeric: true,
      cell: (row) => (row.manual_points ? signed(row.manual_points) : "—"),
    },
  ];
  if (edits) {
    columns.push({
      header: t.actions,
      numeric: true,
      cell: ({ team }) => (
        <IconButton
          icon={Diff}
          label={`${t.adjust}: ${team}`}
          onClick={() => open({ kind: "points", team })}
        />
      ),
    });
  }
  return (
    <div class="results-table ranking-table">
      <Table label={t.teams} columns={columns} rows={rows} keyOf={(row) => row.team} />
    </div>
  );
}
