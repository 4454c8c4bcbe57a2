import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Loading } from "@web/kit/Spinner";
import { Empty, ErrorState } from "@web/kit/States";
import { ConfirmDialog, Menu, PanelPage } from "@web/panel/layout";
import type { PanelPageProps } from "@web/panel/manifest";
import { useAction } from "@web/shell/requests";
import { navigate, usePlace } from "@web/shell/router";
import { useTexts } from "@web/shell/texts";
import { ArrowLeft, Copy, Palette, Pencil, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { KitEditor } from "./KitEditor";
import { type Kit, useKits } from "./kits";
import { Thumbnail } from "./Sample";
import { brandTexts } from "./texts";

export default function BrandsPage({ organisationId }: PanelPageProps) {
  const t = useTexts(brandTexts);
  const kits = useKits(organisationId);
  const { path, search } = usePlace();
  const [doomed, setDoomed] = useState<Kit>();
  const addressOf = (kit: Kit) => `${path}?kit=${kit.id}`;
  const create = useAction(async (from?: Kit) => {
    const name = from ? t.copyOf(from.name.slice(0, 100)) : t.untitled;
    navigate(addressOf(await kits.create(name, from?.brand ?? {})));
  });
  const usage = (kit: Kit) =>
    kit.events.length ? t.usedIn(kit.events.map(({ name }) => name).join(", ")) : t.unused;

  const { data, problem } = kits;
  const open = data?.kits.find(({ id }) => id === new URLSearchParams(search).get("kit"));
  if (data && open) {
    const back = (
      <Button variant="secondary" icon={ArrowLeft} onClick={() => navigate(path)}>
        {t.back}
      </Button>
    );
    return (
      <PanelPage title={open.name} description={usage(open)} actions={back}>
        <KitEditor key={open.id} kit={open} kits={kits} schema={data.schema} />
      </PanelPage>
    );
  }

  const add = (
    <Button icon={Plus} busy={create.busy} onClick={() => create.run()}>
      {t.create}
    </Button>
  );
  return (
    <PanelPage title={t.brands} description={t.about} actions={data?.kits.length ? add : null}>
      <Alert>{create.problem?.detail}</Alert>
      {problem ? <ErrorState problem={problem} onRetry={kits.reload} /> : !data && <Loading />}
      {data?.kits.length === 0 && (
        <Empty icon={Palette} title={t.none} action={add}>
          {t.noneHelp}
        </Empty>
      )}
      <ul class="kit-list">
        {data?.kits.map((kit) => (
          <li key={kit.id} class="kit-card">
            <a href={addressOf(kit)}>
              <Thumbnail brand={kit.brand} />
              <span class="kit-caption">
                <b class="truncate">{kit.name}</b>
                <small class="muted truncate">{usage(kit)}</small>
              </span>
            </a>
            <Menu
              label={t.actions(kit.name)}
              items={[
                { label: t.edit, icon: Pencil, href: addressOf(kit) },
                { label: t.duplicate, icon: Copy, onSelect: () => create.run(kit) },
                { label: t.remove, icon: Trash2, danger: true, onSelect: () => setDoomed(kit) },
              ]}
            />
          </li>
        ))}
      </ul>
      {doomed && (
        <ConfirmDialog
          title={t.removeTitle(doomed.name)}
          action={t.remove}
          danger
          onConfirm={() => kits.remove(doomed.id)}
          onClose={() => setDoomed(undefined)}
        >
          {t.removeHelp}
        </ConfirmDialog>
      )}
    </PanelPage>
  );
}
