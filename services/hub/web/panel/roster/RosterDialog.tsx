import { useDrop } from "@web/brand/DropZone";
import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Switch } from "@web/kit/choices";
import { Dialog } from "@web/kit/Dialog";
import { Empty } from "@web/kit/States";
import { ExportButton } from "@web/results/ExportButton";
import { saveFile } from "@web/results/files";
import { asProblem, type Problem } from "@web/shell/problem";
import { useAction } from "@web/shell/requests";
import { useTexts } from "@web/shell/texts";
import { CircleCheckBig, Download, FileSpreadsheet } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { RosterPreview } from "./RosterPreview";
import { type Layout, load, type Place, type Preview, readFile } from "./rosterCalls";
import { rosterTexts } from "./texts";
import "./roster.css";

const NAMED_ABSENT = 8;

export function LinksExport({ staff, event }: Place) {
  const t = useTexts(rosterTexts);
  const path = `/api/v1/hub/events/${event.id}/roster/export`;
  return <ExportButton titled title={t.links} path={path} token={staff.token} />;
}

/** The latest reading of a file. One that a correction has overtaken is dropped. */
function useReading(place: Place) {
  const [state, setState] = useState<{
    file?: File;
    layout: Layout;
    preview?: Preview;
    problem?: Problem;
    busy?: boolean;
  }>({ layout: {} });
  const round = useRef(0);
  async function read(file: File, layout: Layout, preview?: Preview): Promise<void> {
    const own = ++round.current;
    setState({ file, layout, preview, busy: true });
    const outcome = await readFile(place, file, layout).then(
      (preview) => ({ preview }),
      (error) => ({ preview, problem: asProblem(error) }),
    );
    if (own === round.current) setState({ file, layout, ...outcome });
  }
  function forget(): void {
    round.current++;
    setState({ layout: {} });
  }
  return { ...state, read, forget };
}

export function RosterDialog({ onClose, ...place }: Place & { onClose(): void }) {
  const t = useTexts(rosterTexts);
  const { file, layout, preview, problem, busy, read, forget } = useReading(place);
  const [removing, setRemoving] = useState(false);
  const [settled, setSettled] = useState(0);
  const [loaded, setLoaded] = useState(false);
  const loading = useAction(async (wanted: Preview) => {
    setSettled(0);
    for await (const count of load(place, wanted, removing)) setSettled((done) => done + count);
    setLoaded(true);
  });

  if (loaded) {
    const actions = (
      <>
        <LinksExport {...place} />
        <Button onClick={onClose}>{t.done}</Button>
      </>
    );
    return (
      <Dialog title={t.title} onClose={onClose} actions={actions}>
        <Empty icon={CircleCheckBig} title={t.loaded}>
          {t.linksAdvice}
        </Empty>
      </Dialog>
    );
  }
  if (!file || !preview) {
    return (
      <Dialog title={t.title} onClose={onClose}>
        <p class="muted">{t.lead}</p>
        {busy ? <Progress label={t.reading} /> : <Chooser onFile={(own) => read(own, {})} />}
        <Alert>{problem?.detail}</Alert>
      </Dialog>
    );
  }
  const { people, absent } = preview;
  if (loading.busy) {
    const total = people.length + (removing ? absent.length : 0);
    return (
      <Dialog title={t.title} onClose={onClose}>
        <Progress label={t.loading} done={settled} total={total} />
        <p class="muted">{t.keepOpen}</p>
      </Dialog>
    );
  }
  const actions = (
    <>
      <Button variant="secondary" onClick={forget}>
        {t.another}
      </Button>
      <Button
        busy={busy}
        disabled={people.length === 0 || Boolean(problem)}
        onClick={() => loading.run(preview)}
      >
        {t.load(people.length)}
      </Button>
    </>
  );
  const names = absent.slice(0, NAMED_ABSENT).map(({ name }) => name);
  const others = absent.length > NAMED_ABSENT ? t.more(absent.length - NAMED_ABSENT) : "";
  return (
    <div class="roster-wide">
      <Dialog title={file.name} onClose={onClose} actions={actions}>
        <RosterPreview
          preview={preview}
          layout={layout}
          onLayout={(wanted) =>
            read(file, wanted, wanted.sheet === layout.sheet ? preview : undefined)
          }
        />
        {absent.length > 0 && (
          <Switch
            label={t.remove(absent.length)}
            help={`${names.join(", ")}. ${others}`}
            value={removing}
            onChange={setRemoving}
          />
        )}
        <Alert>{(problem ?? loading.problem)?.detail}</Alert>
      </Dialog>
    </div>
  );
}

function Chooser({ onFile }: { onFile(file: File): void }) {
  const t = useTexts(rosterTexts);
  const take = ([file]: File[]) => file && onFile(file);
  const [name = "", headings] = t.templateFile;
  return (
    <>
      <label class="drop-zone" {...useDrop(take)}>
        <FileSpreadsheet aria-hidden />
        <b>{t.drop}</b>
        <small class="muted">{t.formats}</small>
        <input
          class="visually-hidden"
          type="file"
          accept=".xlsx,.csv,.tsv,.txt"
          onChange={(change) => take([...(change.currentTarget.files ?? [])])}
        />
      </label>
      <Button
        variant="ghost"
        size="small"
        icon={Download}
        onClick={() => saveFile(new Blob([`\ufeff${headings}\r\n`]), name)}
      >
        {t.template}
      </Button>
    </>
  );
}

function Progress({ label, done, total }: { label: string; done?: number; total?: number }) {
  const t = useTexts(rosterTexts);
  return (
    <div class="roster-progress">
      <b>{label}</b>
      {total !== undefined && <span class="muted numeric">{t.progress(done ?? 0, total)}</span>}
      <progress aria-label={label} {...(total !== undefined && { value: done, max: total })} />
    </div>
  );
}
