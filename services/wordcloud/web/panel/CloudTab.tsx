import { type Brand, inherit } from "@web/brand/brand";
import { call } from "@web/engine/calls";
import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Loading } from "@web/kit/Spinner";
import { Empty, ErrorState } from "@web/kit/States";
import { PanelSection } from "@web/panel/layout";
import type { ActivityTabProps } from "@web/panel/manifest";
import { holds } from "@web/panel/staff";
import { useFresh } from "@web/panel/useFresh";
import { ExportButton } from "@web/results/ExportButton";
import { saveExport } from "@web/results/files";
import { useLook } from "@web/results/look";
import { PictureButtons } from "@web/results/PictureButtons";
import { useAction } from "@web/shell/requests";
import { useTexts } from "@web/shell/texts";
import { Cloud, FileText, RotateCw } from "lucide-preact";
import { texts as cloudTexts } from "../texts";
import { channelOf, type Schemas } from "../view";
import { drawCloud } from "./picture";
import { texts } from "./texts";
import "./panel.css";

const WIDTH = 888;

export default function CloudTab({ game, activity, event, staff }: ActivityTabProps) {
  const t = { ...useTexts(cloudTexts), ...useTexts(texts) };
  const band = useLook(event.id, activity.revision ? { game, id: activity.id } : undefined);
  const { data, problem, reload } = useFresh(async () => {
    const path = `/activities/${activity.id}/results`;
    const [results, kit] = await Promise.all([
      call<Schemas["ActivityResults"]>({ game: "wordcloud", path, token: staff.token }),
      call<Brand>({ game: "hub", path: `/events/${event.id}/brand`, token: null }),
    ]);
    const brand = inherit(kit, results.brand as Brand);
    const { canvas, leftOut } = await drawCloud(results.words, results.look, brand, WIDTH);
    return { ...results, canvas, leftOut };
  }, [activity.id]);
  const exportPath = `${channelOf(activity.id)}/export`;
  const refreshing = useAction(reload);
  const printing = useAction(() =>
    saveExport(exportPath, { format: "pdf", table: "words" }, staff.token),
  );

  if (!data && problem) return <ErrorState problem={problem} onRetry={reload} />;
  if (!data || !band) return <Loading />;
  const refresh = (
    <Button variant="ghost" icon={RotateCw} busy={refreshing.busy} onClick={refreshing.run}>
      {t.refresh}
    </Button>
  );
  if (data.words.length === 0) {
    return (
      <Empty icon={Cloud} title={t.empty} action={refresh}>
        {t.emptyAdvice}
      </Empty>
    );
  }
  const entries = data.words.reduce((sum, word) => sum + word.count, 0);
  const totals = [t.totals(entries, data.words.length), data.leftOut && t.leftOut(data.leftOut)];
  const caption = totals.filter(Boolean).join(" · ");
  const picture = { title: data.look.prompt, subtitle: `${event.name} · ${caption}`, look: band };
  const actions = (
    <>
      {refresh}
      <PictureButtons {...picture} body={async () => data.canvas} />
      {holds(staff, "editor") && (
        <Button icon={FileText} busy={printing.busy} onClick={() => printing.run()}>
          {t.report}
        </Button>
      )}
    </>
  );
  return (
    <PanelSection title={t.cloud} description={t.cloudAdvice} actions={actions}>
      <Alert>{(problem ?? printing.problem)?.detail}</Alert>
      <figure class="cloud-picture">
        <div
          role="img"
          aria-label={data.words
            .slice(0, 20)
            .map(({ text, count }) => t.spoken(text, count, false))
            .join("; ")}
          ref={(frame) => {
            frame?.replaceChildren(data.canvas);
          }}
        />
        <figcaption class="muted">{caption}</figcaption>
      </figure>
      {holds(staff, "editor") && (
        <ul class="cloud-words cloud-files">
          {(["words", "entries"] as const).map((table) => (
            <li key={table}>
              <b>{t[table]}</b>
              <ExportButton
                title={t[table]}
                path={exportPath}
                query={{ table }}
                token={staff.token}
              />
            </li>
          ))}
        </ul>
      )}
    </PanelSection>
  );
}
