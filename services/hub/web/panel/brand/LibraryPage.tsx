import { DropZone, UploadList, useDrop } from "@web/brand/DropZone";
import type { Asset, Kind } from "@web/brand/library";
import { Preview } from "@web/brand/Preview";
import { matching, useAssets, useShelf, useUploads } from "@web/brand/useLibrary";
import { Segmented } from "@web/kit/choices";
import { Field } from "@web/kit/Field";
import { Loading } from "@web/kit/Spinner";
import { Empty, ErrorState } from "@web/kit/States";
import { FormDialog } from "@web/panel/FormDialog";
import { ConfirmDialog, Menu, PanelPage } from "@web/panel/layout";
import { createApi } from "@web/shell/api";
import { fieldErrors } from "@web/shell/problem";
import { useAction } from "@web/shell/requests";
import { defineTexts, formatNumber, useTexts } from "@web/shell/texts";
import { ExternalLink, Images, Pencil, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { paths } from "../../api.generated";
import "./brand.css";

const texts = defineTexts({
  es: {
    title: "Biblioteca",
    about: "Los archivos de tu organización, listos para cualquier marca o actividad.",
    show: "Mostrar",
    kinds: { all: "Todo", image: "Imágenes", audio: "Audios", video: "Videos", font: "Fuentes" },
    search: "Buscar",
    none: "La biblioteca está vacía",
    noneHelp: "Empieza por el logo. Las fotos se enderezan y se aligeran solas.",
    noMatch: "Ningún archivo coincide.",
    actions: (name: string) => `Acciones de ${name}`,
    open: "Abrir",
    rename: "Cambiar nombre",
    name: "Nombre",
    save: "Guardar",
    remove: "Eliminar",
    removeTitle: (name: string) => `¿Eliminar «${name}»?`,
    removeHelp: "Su enlace dejará de funcionar.",
  },
  en: {
    title: "Library",
    about: "Your organisation's files, ready for any brand or activity.",
    show: "Show",
    kinds: { all: "All", image: "Images", audio: "Sounds", video: "Videos", font: "Fonts" },
    search: "Search",
    none: "The library is empty",
    noneHelp: "Start with the logo. Photos are straightened and compressed for you.",
    noMatch: "No file matches.",
    actions: (name: string) => `Actions for ${name}`,
    open: "Open",
    rename: "Rename",
    name: "Name",
    save: "Save",
    remove: "Delete",
    removeTitle: (name: string) => `Delete “${name}”?`,
    removeHelp: "Its link will stop working.",
  },
});

const ONE = "/api/v1/hub/assets/{asset_id}";

function facts({ link, size, width, height }: Asset): string {
  const weight =
    size < 2 ** 20
      ? `${formatNumber(Math.ceil(size / 1024))} KB`
      : `${formatNumber(Math.round(size / 2 ** 20 / 0.1) / 10)} MB`;
  const format = link.split(".").pop()?.toUpperCase();
  return [width ? `${width} × ${height}` : format, weight].join(" · ");
}

export default function LibraryPage() {
  const t = useTexts(texts);
  const shelf = useShelf();
  const { assets, problem, reload } = useAssets(shelf);
  const uploading = useUploads(shelf, reload);
  const drop = useDrop(uploading.add);
  const [kind, setKind] = useState<Kind | "all">("all");
  const [search, setSearch] = useState("");
  const [renaming, setRenaming] = useState<Asset>();
  const [doomed, setDoomed] = useState<Asset>();

  const api = createApi<paths>(shelf.token);
  const at = ({ id }: Asset) => ({ path: { asset_id: id } });
  const shown = matching(assets ?? [], search).filter((one) => kind === "all" || one.kind === kind);
  const kinds = Object.entries(t.kinds).map(([value, label]) => ({
    value: value as typeof kind,
    label,
  }));
  return (
    <div class="library-page" {...drop}>
      <PanelPage title={t.title} description={t.about}>
        <DropZone onFiles={uploading.add} />
        <UploadList {...uploading} />
        {problem ? <ErrorState problem={problem} onRetry={reload} /> : !assets && <Loading />}
        {assets?.length === 0 && (
          <Empty icon={Images} title={t.none}>
            {t.noneHelp}
          </Empty>
        )}
        {assets && assets.length > 0 && (
          <div class="library-filters">
            <Segmented<typeof kind>
              label={t.show}
              options={kinds}
              value={kind}
              onChange={setKind}
            />
            <Field label={t.search} type="search" value={search} onChange={setSearch} />
            {shown.length === 0 && <p class="muted">{t.noMatch}</p>}
          </div>
        )}
        <ul class="asset-grid">
          {shown.map((asset) => (
            <li key={asset.id} class="asset-card">
              <Preview kind={asset.kind} link={asset.link} name={asset.name} playable />
              <span class="kit-caption">
                <b class="truncate" title={asset.name}>
                  {asset.name}
                </b>
                <small class="muted truncate">{facts(asset)}</small>
              </span>
              <Menu
                label={t.actions(asset.name)}
                items={[
                  { label: t.open, icon: ExternalLink, onSelect: () => open(asset.link, "_blank") },
                  { label: t.rename, icon: Pencil, onSelect: () => setRenaming(asset) },
                  { label: t.remove, icon: Trash2, danger: true, onSelect: () => setDoomed(asset) },
                ]}
              />
            </li>
          ))}
        </ul>
      </PanelPage>
      {renaming && (
        <RenameDialog
          asset={renaming}
          save={(name) => api.PATCH(ONE, { params: at(renaming), body: { name } }).then(reload)}
          onClose={() => setRenaming(undefined)}
        />
      )}
      {doomed && (
        <ConfirmDialog
          title={t.removeTitle(doomed.name)}
          action={t.remove}
          danger
          onConfirm={() => api.DELETE(ONE, { params: at(doomed) }).then(reload)}
          onClose={() => setDoomed(undefined)}
        >
          {t.removeHelp}
        </ConfirmDialog>
      )}
    </div>
  );
}

function RenameDialog(props: { asset: Asset; save(name: string): Promise<void>; onClose(): void }) {
  const t = useTexts(texts);
  const [name, setName] = useState(props.asset.name);
  const { run, busy, problem } = useAction(() => props.save(name).then(props.onClose));
  const error = fieldErrors(problem).name ?? problem?.detail;
  return (
    <FormDialog title={t.rename} action={t.save} busy={busy} onSubmit={run} onClose={props.onClose}>
      <Field label={t.name} value={name} onChange={setName} error={error} />
    </FormDialog>
  );
}
