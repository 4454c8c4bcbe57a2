import { Select } from "@web/kit/choices";
import { Field } from "@web/kit/Field";
import { toast } from "@web/kit/Toasts";
import type { Question } from "@web/questions/editing/question";
import { type Language, useLanguage, useTexts } from "@web/shell/texts";
import { useState } from "preact/hooks";
import { useCategoryLabels } from "../categories";
import { type Bank, type Entry, LANGUAGES } from "../panel/bank";
import type { Ready } from "./files";
import { ImportDialog } from "./ImportDialog";
import { texts } from "./texts";

const BATCH = 250;

/** The bank holds each wording once, so an import that was cut short can be run again. */
export function IntoBank(props: { bank: Bank; token: string; onClose(): void }) {
  const t = useTexts(texts);
  const { nameOf } = useCategoryLabels();
  const [language, setLanguage] = useState(useLanguage());
  const [category, setCategory] = useState("");
  const entryOf = (found: Ready): Entry => ({
    language: found.language ?? language,
    category: nameOf(category.trim() || found.category || t.general),
    question: found.question as Question,
  });

  async function add(found: Ready[], onProgress: (done: number) => void): Promise<void> {
    let added = 0;
    for (let done = 0; done < found.length; done += BATCH) {
      onProgress(done);
      added += (await props.bank.addMany(found.slice(done, done + BATCH).map(entryOf))).added;
    }
    const repeated = found.length - added;
    toast(repeated ? `${t.added(added)} ${t.repeated(repeated)}` : t.added(added), "right");
  }

  const choices = (found: Ready[]) => (
    <>
      {found.some((one) => !one.language) && (
        <Select<Language>
          label={t.language}
          options={(["es", "en"] as const).map((value) => ({ value, label: LANGUAGES[value] }))}
          value={language}
          onChange={setLanguage}
        />
      )}
      <Field
        label={t.category}
        help={found.some((one) => one.category) ? t.ownCategories : undefined}
        placeholder={found.every((one) => one.category) ? "" : t.general}
        maxLength={120}
        value={category}
        onChange={setCategory}
      />
    </>
  );
  return (
    <ImportDialog token={props.token} choices={choices} onImport={add} onClose={props.onClose} />
  );
}
