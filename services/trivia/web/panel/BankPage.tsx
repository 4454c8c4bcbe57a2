import { Alert } from "@web/kit/Alert";
import { Button, IconButton } from "@web/kit/Button";
import { Select } from "@web/kit/choices";
import { Field } from "@web/kit/Field";
import { Badge } from "@web/kit/marks";
import { Loading } from "@web/kit/Spinner";
import { Empty, ErrorState } from "@web/kit/States";
import { ConfirmDialog, PanelPage } from "@web/panel/layout";
import type { PanelPageProps } from "@web/panel/manifest";
import { useFresh } from "@web/panel/useFresh";
import { blankQuestion } from "@web/questions/editing/kinds";
import { Pager } from "@web/questions/editing/Pager";
import { Summary } from "@web/questions/editing/Summary";
import { useAction } from "@web/shell/requests";
import { defineTexts, type Language, useLanguage, useTexts } from "@web/shell/texts";
import { Download, Plus, SearchX, Trash2, Upload } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useCategoryLabels } from "../categories";
import { saveQuestions } from "../imports/files";
import { IntoBank } from "../imports/IntoBank";
import { bankOf, type Category, type Filter, LANGUAGES, type Stored } from "./bank";
import { type Editing, EntryDialog } from "./EntryDialog";
import "./panel.css";

const texts = defineTexts({
  es: {
    title: "Banco de preguntas",
    lead: "De aquí salen las preguntas de «Crear partida», en la página de inicio.",
    add: "Nueva pregunta",
    upload: "Importar",
    download: "Descargar",
    downloadFound: "Descargar estas",
    search: "Buscar",
    language: "Idioma",
    category: "Categoría",
    anyLanguage: "Todos",
    anyCategory: "Todas",
    none: "No hay preguntas así",
    noneLead: "Prueba con otras palabras, o añade una.",
    remove: "Eliminar",
    removeAsk: "¿Eliminar esta pregunta?",
    removeLead: "Las partidas que ya la sacaron la conservan.",
  },
  en: {
    title: "Question bank",
    lead: "Quick rooms, made from the home page, draw their questions from here.",
    add: "New question",
    upload: "Import",
    download: "Download",
    downloadFound: "Download these",
    search: "Search",
    language: "Language",
    category: "Category",
    anyLanguage: "All",
    anyCategory: "All",
    none: "No such questions",
    noneLead: "Try other words, or add one.",
    remove: "Delete",
    removeAsk: "Delete this question?",
    removeLead: "Rooms that have drawn it keep their copy.",
  },
});

const PAGE = 25;

export default function BankPage({ staff }: PanelPageProps) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { labelOf } = useCategoryLabels();
  const bank = bankOf(staff.token);
  const [filter, setFilter] = useState<Filter>({});
  const [offset, setOffset] = useState(0);
  const [editing, setEditing] = useState<Editing | null>(null);
  const [removing, setRemoving] = useState<Stored | null>(null);
  const [importing, setImporting] = useState(false);
  const found = useFresh(() => bank.search(filter, offset, PAGE), [filter, offset]);
  const listed = useFresh(bank.categories, []);
  const categories = listed.data?.categories ?? [];
  const reload = () => Promise.all([found.reload(), listed.reload()]);
  const saving = useAction(async () => saveQuestions(await bank.everything(filter), staff.token));
  useEffect(() => {
    if (found.data?.questions.length === 0) setOffset(Math.max(0, offset - PAGE));
  }, [found.data]);

  const add = () =>
    setEditing({
      language: filter.language ?? language,
      category: filter.category ?? "",
      question: blankQuestion("single"),
    });
  const actions = (
    <>
      <Button variant="secondary" icon={Download} busy={saving.busy} onClick={saving.run}>
        {Object.values(filter).some(Boolean) ? t.downloadFound : t.download}
      </Button>
      <Button variant="secondary" icon={Upload} onClick={() => setImporting(true)}>
        {t.upload}
      </Button>
      <Button icon={Plus} onClick={add}>
        {t.add}
      </Button>
    </>
  );
  return (
    <PanelPage title={t.title} description={t.lead} actions={actions}>
      <Filters
        filter={filter}
        categories={categories}
        onChange={(changes) => {
          setFilter({ ...filter, ...changes });
          setOffset(0);
        }}
      />
      <Alert>{saving.problem?.detail}</Alert>
      {found.problem && <ErrorState problem={found.problem} onRetry={reload} />}
      {!found.problem && !found.data && <Loading />}
      {found.data?.total === 0 && (
        <Empty icon={SearchX} title={t.none}>
          {t.noneLead}
        </Empty>
      )}
      {!found.problem && found.data && found.data.total > 0 && (
        <>
          <ul class="panel-card trivia-bank" aria-label={t.title}>
            {found.data.questions.map((entry) => (
              <li key={entry.id}>
                <button type="button" onClick={() => setEditing(entry)}>
                  <Summary question={entry.question} />
                </button>
                <Badge>{`${labelOf(entry.category)} · ${entry.language.toUpperCase()}`}</Badge>
                <IconButton
                  icon={Trash2}
                  label={`${t.remove}: ${entry.question.text}`}
                  onClick={() => setRemoving(entry)}
                />
              </li>
            ))}
          </ul>
          <Pager offset={offset} size={PAGE} total={found.data.total} onChange={setOffset} />
        </>
      )}
      {editing && (
        <EntryDialog
          bank={bank}
          editing={editing}
          categories={categories}
          onClose={() => {
            setEditing(null);
            reload();
          }}
        />
      )}
      {removing && (
        <ConfirmDialog
          title={t.removeAsk}
          action={t.remove}
          danger
          onConfirm={() => bank.remove(removing.id).finally(reload)}
          onClose={() => setRemoving(null)}
        >
          <b>{removing.question.text}</b>
          {t.removeLead}
        </ConfirmDialog>
      )}
      {importing && (
        <IntoBank
          bank={bank}
          token={staff.token}
          onClose={() => {
            setImporting(false);
            reload();
          }}
        />
      )}
    </PanelPage>
  );
}

function Filters(props: { filter: Filter; categories: Category[]; onChange(to: Filter): void }) {
  const { filter, onChange } = props;
  const t = useTexts(texts);
  const { labelOf } = useCategoryLabels();
  const names = props.categories
    .filter(({ language }) => language === (filter.language ?? language))
    .map(({ name }) => name);
  // The chosen one stays on offer after its last question is deleted.
  const offered = [...new Set(names.concat(filter.category ?? []))];
  return (
    <div class="trivia-bank-filters">
      <Field
        label={t.search}
        type="search"
        maxLength={100}
        value={filter.search ?? ""}
        onChange={(search) => onChange({ search })}
      />
      <Select<Language | "">
        label={t.language}
        options={[
          { value: "", label: t.anyLanguage },
          { value: "es", label: LANGUAGES.es },
          { value: "en", label: LANGUAGES.en },
        ]}
        value={filter.language ?? ""}
        onChange={(language) => onChange({ language: language || undefined, category: undefined })}
      />
      <Select
        label={t.category}
        options={[
          { value: "", label: t.anyCategory },
          ...offered.map((name) => ({ value: name, label: labelOf(name) })),
        ]}
        value={filter.category ?? ""}
        onChange={(category) => onChange({ category: category || undefined })}
      />
    </div>
  );
}
