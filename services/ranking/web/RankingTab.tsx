import { useStageLink } from "@web/engine/stageLink";
import { Alert } from "@web/kit/Alert";
import { LinkButton } from "@web/kit/Button";
import { CopyButton } from "@web/kit/CopyButton";
import { Medal } from "@web/kit/marks";
import { Loading } from "@web/kit/Spinner";
import { Empty, ErrorState } from "@web/kit/States";
import { type Column, Table } from "@web/kit/Table";
import { PanelSection } from "@web/panel/layout";
import type { EventTabProps } from "@web/panel/manifest";
import { holds } from "@web/panel/staff";
import { useFresh } from "@web/panel/useFresh";
import { ExportButton } from "@web/results/ExportButton";
import { useLook } from "@web/results/look";
import { PAGE, Pager } from "@web/results/Pager";
import { PictureButtons } from "@web/results/PictureButtons";
import { drawRanking } from "@web/results/rankingPicture";
import { formatValue } from "@web/results/values";
import { createApi, dataOf } from "@web/shell/api";
import { defineTexts, formatNumber, useTexts } from "@web/shell/texts";
import { Presentation, Trophy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { components, paths } from "./api.generated";
import { texts } from "./texts";

type Standing = components["schemas"]["Standing"];

const REFRESH_MS = 2000;

const own = defineTexts({
  es: {
    title: "Ranking general",
    advice: "Aquí se suman los puntos de todas las actividades del evento.",
    place: "Puesto",
    total: "Total",
    stage: "Ranking en el proyector",
    stageAdvice: "El enlace muestra los diez primeros en vivo y no permite cambiar nada.",
    open: "Abrir en el proyector",
    copy: "Copiar enlace",
  },
  en: {
    title: "General ranking",
    advice: "The points of all the event's activities add up here.",
    place: "Place",
    total: "Total",
    stage: "Ranking on the stage",
    stageAdvice: "The link shows the top ten live, and lets nobody change anything.",
    open: "Open on the stage",
    copy: "Copy link",
  },
});

export default function RankingTab(props: EventTabProps) {
  const { event, staff } = props;
  const t = { ...useTexts(texts), ...useTexts(own) };
  const look = useLook(event.id);
  const [offset, setOffset] = useState(0);
  const read = (limit: number, offset: number) =>
    dataOf(
      createApi<paths>(staff.token).GET("/api/v1/ranking/events/{event_id}/standings", {
        params: { path: { event_id: event.id }, query: { limit, offset } },
      }),
    );
  const { data, problem, reload } = useFresh(() => read(PAGE, offset), [event.id, offset]);
  // The live channel speaks only of the top, and this may be any page.
  useEffect(() => {
    const timer = setTimeout(() => document.hidden || reload(), REFRESH_MS);
    return () => clearTimeout(timer);
  }, [data, problem]);

  if (!data) return problem ? <ErrorState problem={problem} onRetry={reload} /> : <Loading />;
  const actions = data.total > 0 && (
    <>
      {look && (
        <PictureButtons
          title={t.title}
          subtitle={event.name}
          look={look}
          body={async (width) => drawRanking((await read(10, 0)).rows, [], width)}
        />
      )}
      {holds(staff, "editor") && (
        <ExportButton
          title={t.title}
          path={`/api/v1/ranking/events/${event.id}/export`}
          token={staff.token}
        />
      )}
    </>
  );
  return (
    <div class="results">
      <PanelSection
        title={t.title}
        description={data.total > 0 && `${t.people(data.total)}. ${t.ties}`}
        actions={actions}
      >
        <Alert>{problem?.detail}</Alert>
        {data.total ? (
          <Standings rows={data.rows} />
        ) : (
          <Empty icon={Trophy} title={t.empty}>
            {t.advice}
          </Empty>
        )}
        <Pager offset={offset} total={data.total} onChange={setOffset} />
      </PanelSection>
      {holds(staff, "editor") && <StageLink {...props} />}
    </div>
  );
}

function Standings({ rows }: { rows: readonly Standing[] }) {
  const t = { ...useTexts(texts), ...useTexts(own) };
  const builtIn = new Map(Object.entries(t.games));
  const games = [...new Set(rows.flatMap((row) => Object.keys(row.breakdown_points)))].sort();
  const pointsIn = (game: string, row: Standing) =>
    new Map(Object.entries(row.breakdown_points)).get(game);
  const columns: Column<Standing>[] = [
    { header: t.place, cell: (row) => <Medal position={row.position} /> },
    { header: t.unnamed, cell: (row) => <bdi data-unit="text">{row.name || t.unnamed}</bdi> },
    { header: t.total, numeric: true, cell: (row) => <b>{formatNumber(row.total_points)}</b> },
    ...games.map((game) => ({
      header: builtIn.get(game) ?? game,
      numeric: true,
      cell: (row: Standing) => formatValue(pointsIn(game, row), "number"),
    })),
    {
      header: t.totalTime,
      numeric: true,
      cell: (row) => formatValue(row.total_time_ms, "duration"),
    },
  ];
  return (
    <div class="results-table">
      <Table label={t.ranking} columns={columns} rows={rows} keyOf={(row) => row.participant_id} />
    </div>
  );
}

function StageLink({ event, staff }: EventTabProps) {
  const t = useTexts(own);
  const { data: link, problem } = useStageLink(staff.token, event, `/stage/ranking/${event.id}`);
  const actions = link && (
    <>
      <CopyButton text={link.anywhere} label={t.copy} />
      <LinkButton icon={Presentation} href={link.here} target="_blank" rel="noopener">
        {t.open}
      </LinkButton>
    </>
  );
  return (
    <div class="results-card">
      <PanelSection title={t.stage} description={t.stageAdvice} actions={actions}>
        <Alert>{problem?.detail}</Alert>
      </PanelSection>
    </div>
  );
}
