import { call } from "@web/engine/calls";
import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Select } from "@web/kit/choices";
import { Loading } from "@web/kit/Spinner";
import { Empty, ErrorState } from "@web/kit/States";
import { Menu, PanelSection } from "@web/panel/layout";
import { PAGE, Pager } from "@web/results/Pager";
import { drawRanking } from "@web/results/rankingPicture";
import type { Heading } from "@web/results/values";
import { useLoad } from "@web/shell/requests";
import { defineTexts, useLanguage, useTexts } from "@web/shell/texts";
import { CalendarPlus, Diff, Search, SearchX, Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Choice } from "../shapes";
import { texts } from "../texts";
import { usePolled } from "../usePolled";
import { Downloads } from "./Downloads";
import { describe } from "./describing";
import { REFRESH_MS, useDesk } from "./desk";
import { type Choosing, Filters } from "./Filters";
import { PeopleTable } from "./PeopleTable";
import { panelTexts } from "./texts";

const own = defineTexts({
  es: { show: "Mostrar", everyone: "Todos", more: "Más acciones del ranking" },
  en: { show: "Show", everyone: "Everyone", more: "More ranking actions" },
});

const CUTS = {
  all: { limit: PAGE, end: "top" },
  top10: { limit: 10, end: "top" },
  top20: { limit: 20, end: "top" },
  last: { limit: 10, end: "last" },
} as const;

/** An activity's board has the columns that its game gives it, such as moves or right answers. */
function useGameColumns({ activity_id }: Choice): Heading[] {
  const game = useDesk().overview.activities.find(({ id }) => id === activity_id)?.game;
  const { data } = useLoad(
    async () =>
      game ? call<{ columns: Heading[] }>({ game, path: "/ranking-columns", token: null }) : null,
    [game, useLanguage()],
  );
  return data?.columns ?? [];
}

export function PeopleView(choosing: Choosing) {
  const { choice } = choosing;
  const t = { ...useTexts(texts), ...useTexts(panelTexts), ...useTexts(own) };
  const { calls, overview, edits, changes, news, open } = useDesk();
  const [cut, setCut] = useState<keyof typeof CUTS>("all");
  const listing = JSON.stringify([choice, cut, overview.season.id]);
  const [page, setPage] = useState({ listing, offset: 0 });
  const offset = page.listing === listing ? page.offset : 0;
  const figures = useGameColumns(choice);
  const { data, problem, reload } = usePolled(
    () => calls.standings({ ...choice, ...CUTS[cut], offset }),
    [listing, offset],
    { everyMs: REFRESH_MS, on: changes, news },
  );

  const cuts = { all: t.everyone, top10: t.top(10), top20: t.top(20), last: t.lastPlaces };
  const described = describe(choice, overview);
  const title = cut === "all" ? described.title : `${described.title} · ${cuts[cut]}`;
  const actions = (
    <>
      {data && data.rows.length > 0 && (
        <Downloads
          title={title}
          choice={choice}
          query={cut === "all" ? {} : { ...CUTS[cut], limit: String(CUTS[cut].limit) }}
          draw={async (width) => drawRanking(data.rows, figures, width, overview.look)}
        />
      )}
      {edits && (
        <Button icon={Diff} onClick={() => open({ kind: "points" })}>
          {t.adjust}
        </Button>
      )}
      <Menu
        label={t.more}
        items={[
          { label: t.find, icon: Search, onSelect: () => open({ kind: "find" }) },
          edits && {
            label: t.newSeason,
            icon: CalendarPlus,
            onSelect: () => open({ kind: "season" }),
          },
        ]}
      />
    </>
  );

  function list() {
    if (!data) return problem ? <ErrorState problem={problem} onRetry={reload} /> : <Loading />;
    if (!data.total) return <Nobody choice={choice} />;
    return (
      <>
        <Alert>{problem?.detail}</Alert>
        <PeopleTable rows={data.rows} figures={figures} />
        {cut === "all" && (
          <Pager
            offset={offset}
            total={data.total}
            onChange={(offset) => setPage({ listing, offset })}
          />
        )}
        <p class="muted ranking-footnote">{t.ties}</p>
      </>
    );
  }

  const count = data ? [t.people(data.total)] : [];
  return (
    <PanelSection
      title={title}
      description={[...count, ...described.filters].join(" · ") || "…"}
      actions={actions}
    >
      <Filters {...choosing}>
        <Select
          label={t.show}
          options={(Object.keys(CUTS) as (typeof cut)[]).map((value) => ({
            value,
            label: cuts[value],
          }))}
          value={cut}
          onChange={(next) => setCut(next)}
        />
      </Filters>
      {list()}
    </PanelSection>
  );
}

export function Nobody({ choice }: { choice: Choice }) {
  const t = { ...useTexts(texts), ...useTexts(panelTexts) };
  return choice.team || choice.group || choice.field || choice.day || choice.season ? (
    <Empty icon={SearchX} title={t.nobody}>
      {t.nobodyAdvice}
    </Empty>
  ) : (
    <Empty icon={Trophy} title={t.empty}>
      {t.advice}
    </Empty>
  );
}
