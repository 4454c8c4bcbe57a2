import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import { Alert } from "../kit/Alert";
import { Button } from "../kit/Button";
import { Segmented } from "../kit/choices";
import { FormDialog } from "../panel/FormDialog";
import { useAction } from "../shell/requests";
import { currentLanguage, useTexts } from "../shell/texts";
import { type ExportQuery, saveExport } from "./files";
import { texts } from "./texts";

const FORMATS = ["xlsx", "csv", "pdf"] as const;
const SEPARATORS = ["comma", "semicolon"] as const;
const LANGUAGES = [
  { value: "es", label: "Español" },
  { value: "en", label: "English" },
] as const;

interface ExportProps {
  title: string;
  /** Show the title on the button, where the page has another export. */
  titled?: boolean;
  path: string;
  query?: ExportQuery;
  token: string;
}

export function ExportButton(props: ExportProps) {
  const t = useTexts(texts);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="secondary"
        icon={Download}
        aria-label={`${t.export}: ${props.title}`}
        onClick={() => setOpen(true)}
      >
        {props.titled ? props.title : t.export}
      </Button>
      {open && <ExportDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ExportDialog({ title, path, query, token, onClose }: ExportProps & { onClose(): void }) {
  const t = useTexts(texts);
  const [format, setFormat] = useState<(typeof FORMATS)[number]>("xlsx");
  const [language, setLanguage] = useState(currentLanguage());
  // The browser's region is the best guess at how this person's Excel is set up.
  const [separator, setSeparator] = useState<(typeof SEPARATORS)[number]>(
    (1.5).toLocaleString().includes(",") ? "semicolon" : "comma",
  );
  const saving = useAction(async () => {
    await saveExport(path, { ...query, format, language, separator }, token);
    onClose();
  });
  return (
    <FormDialog
      title={`${t.export}: ${title}`}
      action={t.download}
      busy={saving.busy}
      onSubmit={saving.run}
      onClose={onClose}
    >
      <Segmented
        label={t.format}
        help={t.formatHelp[format]}
        options={FORMATS.map((value) => ({ value, label: t.formats[value] }))}
        value={format}
        onChange={(chosen) => setFormat(chosen)}
      />
      {format === "csv" && (
        <Segmented
          label={t.separator}
          help={t.separatorHelp}
          options={SEPARATORS.map((value) => ({ value, label: t[value] }))}
          value={separator}
          onChange={(chosen) => setSeparator(chosen)}
        />
      )}
      <Segmented
        label={t.language}
        options={LANGUAGES}
        value={language}
        onChange={(chosen) => setLanguage(chosen)}
      />
      <Alert>{saving.problem?.detail}</Alert>
    </FormDialog>
  );
}
