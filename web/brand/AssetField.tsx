import { Film, ImagePlus, Music, Type, X } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import { IconButton } from "../kit/Button";
import { FieldNote } from "../kit/Field";
import { defineTexts, useTexts } from "../shell/texts";
import { UploadList, useDrop } from "./DropZone";
import { LibraryDialog } from "./LibraryDialog";
import type { Kind } from "./library";
import { Preview } from "./Preview";
import { useShelf, useUploads } from "./useLibrary";

const texts = defineTexts({
  es: { choose: "Elegir o subir", change: "Cambiar", remove: "Quitar" },
  en: { choose: "Choose or upload", change: "Change", remove: "Remove" },
});

const ICONS = { image: ImagePlus, audio: Music, video: Film, font: Type };

interface AssetFieldProps {
  kind: Kind;
  value: string | null | undefined;
  onChange(link: string | null): void;
  label: string;
  help?: string | undefined;
  error?: string | null | undefined;
  /** Only a thumbnail, for a row of a list. The label is still read aloud. */
  compact?: boolean;
  /** What applies while there is no value. */
  inherited?: string | null | undefined;
}

/** One file from the library. A file dropped on it is uploaded and chosen. */
export function AssetField(props: AssetFieldProps) {
  const { kind, value, onChange, label, help, error, compact, inherited } = props;
  const t = useTexts(texts);
  const id = useId();
  const [open, setOpen] = useState(false);
  const choose = ([first]: { link: string }[]) => first && onChange(first.link);
  const uploading = useUploads(useShelf(kind), choose);
  const drop = useDrop((files) => uploading.add(files.slice(0, 1)));
  const shown = value ?? inherited;
  const action = shown ? t.change : t.choose;
  const Icon = ICONS[kind];
  return (
    <div class={compact ? "field asset-field asset-compact" : "field asset-field"}>
      {!compact && <span class="field-label">{label}</span>}
      <div class="asset-choice">
        <button
          type="button"
          class="asset-button"
          aria-label={`${label}: ${action}`}
          title={compact ? label : undefined}
          aria-describedby={error || help ? id : undefined}
          data-invalid={error ? "" : undefined}
          onClick={() => setOpen(true)}
          {...drop}
        >
          {shown ? <Preview kind={kind} link={shown} /> : <Icon aria-hidden />}
          {!compact && <span>{action}</span>}
        </button>
        {value && kind === "audio" && !compact && (
          // biome-ignore lint/a11y/useMediaCaption: an uploaded file comes with no captions
          <audio src={value} controls preload="none" aria-label={label} />
        )}
        {value && (
          <IconButton icon={X} label={`${t.remove}: ${label}`} onClick={() => onChange(null)} />
        )}
      </div>
      <UploadList {...uploading} />
      <FieldNote id={id} help={compact ? undefined : help} error={error} />
      {open && <LibraryDialog kind={kind} onPick={choose} onClose={() => setOpen(false)} />}
    </div>
  );
}
