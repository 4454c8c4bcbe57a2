import { Alert } from "@web/kit/Alert";
import { Dialog } from "@web/kit/Dialog";
import { Loading } from "@web/kit/Spinner";
import { asProblem, fieldErrors } from "@web/shell/problem";
import { useLoad } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import { type Bank, batchesOf, entriesIn } from "./bank";

const texts = defineTexts({
  es: {
    title: "Importar preguntas",
    unreadable: "Ese archivo no es un JSON de preguntas. Descarga el banco para ver el formato.",
    added: (n: number) => (n === 1 ? "Se añadió 1 pregunta." : `Se añadieron ${n} preguntas.`),
    repeated: (n: number) =>
      n === 1 ? "1 ya estaba en el banco." : `${n} ya estaban en el banco.`,
    refused: "Estas no se importaron:",
    position: (n: number) => `Pregunta ${n}`,
    again: "Puedes importar el mismo archivo otra vez: no se repetirá ninguna.",
  },
  en: {
    title: "Import questions",
    unreadable: "That file is not a JSON of questions. Download the bank to see the format.",
    added: (n: number) => (n === 1 ? "1 question was added." : `${n} questions were added.`),
    repeated: (n: number) =>
      n === 1 ? "1 was in the bank already." : `${n} were in the bank already.`,
    refused: "These were not imported:",
    position: (n: number) => `Question ${n}`,
    again: "You can import the same file again: nothing will be repeated.",
  },
});

/** The server takes a batch whole or not at all, so it is sent again without those at fault. */
async function importAll(bank: Bank, entries: unknown[]) {
  const outcome = { added: 0, repeated: 0, refused: new Map<number, string>() };
  for (let batch of batchesOf(entries)) {
    while (batch.length) {
      try {
        const { added, repeated } = await bank.addMany(batch.map((at) => entries[at]));
        outcome.added += added;
        outcome.repeated += repeated.length;
        break;
      } catch (error) {
        for (const [path, detail] of Object.entries(fieldErrors(asProblem(error)))) {
          const [, place, ...field] = path.split(".");
          const at = batch[Number(place)];
          if (at !== undefined)
            outcome.refused.set(at, field.length ? `${detail} (${field.join(".")})` : detail);
        }
        const rest = batch.filter((at) => !outcome.refused.has(at));
        if (rest.length === batch.length) throw error;
        batch = rest;
      }
    }
  }
  return outcome;
}

export function ImportDialog(props: { bank: Bank; file: File; onDone(): void; onClose(): void }) {
  const t = useTexts(texts);
  const { data, problem } = useLoad(async () => {
    const entries = await entriesIn(props.file);
    return entries && importAll(props.bank, entries).finally(props.onDone);
  }, [props.file]);
  return (
    <Dialog title={t.title} onClose={props.onClose}>
      {data === undefined && !problem && <Loading />}
      <Alert>{data === null ? t.unreadable : problem && `${problem.detail} ${t.again}`}</Alert>
      {data && (
        <Alert tone={data.added ? "right" : "info"}>
          {t.added(data.added)} {data.repeated > 0 && t.repeated(data.repeated)}
        </Alert>
      )}
      {data && data.refused.size > 0 && (
        <>
          <p>{t.refused}</p>
          <ul class="trivia-bank-refused">
            {[...data.refused]
              .sort(([a], [b]) => a - b)
              .map(([at, reason]) => (
                <li key={at}>
                  <b>{t.position(at + 1)}:</b> {reason}
                </li>
              ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
