/** A number, right within a tolerance. */

import { Diff, Hash, SendHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../kit/Button";
import { Labelled } from "../kit/Field";
import { defineTexts, useLanguage, useTexts } from "../shell/texts";
import type { AnsweringProps, Asked, Kind } from "./kind";
import { readingsOf, writeNumber } from "./numerals";
import { AnswerForm, Call, Given, Hits, Solution, writtenTexts } from "./written";

export interface ShownNumber extends Asked {
  kind: "number";
  unit: string;
}

export interface NumberKey {
  kind: "number";
  right: number;
  tolerance: number;
}

const texts = defineTexts({
  es: {
    decimals: "Para los decimales, usa coma o punto.",
    read: (number: string) => `Se entiende como ${number}`,
    unreadable: "Escribe solo un número, como 42 o 3,14.",
    which: "Se puede leer de dos formas. ¿Cuál envías?",
    readAs: ["con miles", "con decimales"],
    sign: "Cambiar el signo",
    call: "Responde con un número",
    margin: "Margen",
  },
  en: {
    decimals: "For decimals, use a point or a comma.",
    read: (number: string) => `Read as ${number}`,
    unreadable: "Type only a number, such as 42 or 3.14.",
    which: "This can be read two ways. Which do you send?",
    readAs: ["with thousands", "with decimals"],
    sign: "Change the sign",
    call: "Answer with a number",
    margin: "Margin",
  },
});

function useWriting({ unit }: ShownNumber) {
  const language = useLanguage();
  return (value: number) => `${writeNumber(value, language)} ${unit}`.trim();
}

function Target({ question, answerKey }: { question: ShownNumber; answerKey: NumberKey }) {
  const t = useTexts(texts);
  const write = useWriting(question);
  const { right, tolerance } = answerKey;
  return (
    <Solution text={write(right)} note={tolerance ? `${t.margin}: ± ${write(tolerance)}` : ""} />
  );
}

function Answering(props: AnsweringProps<ShownNumber, NumberKey, number>) {
  const { question, value, locked, answerKey, onAnswer } = props;
  const t = useTexts(texts);
  const w = useTexts(writtenTexts);
  const write = useWriting(question);
  const [draft, setDraft] = useState("");
  const [refused, setRefused] = useState<string>();
  if (value !== null || answerKey) {
    return (
      <div class="asked-form">
        {value !== null && <Given text={write(value)} />}
        {answerKey && <Target question={question} answerKey={answerKey} />}
      </div>
    );
  }
  const readings = readingsOf(draft);
  const [reading] = readings;
  const ambiguous = readings.length > 1;
  const help = reading === undefined ? t.decimals : ambiguous ? t.which : t.read(write(reading));
  function send(): void {
    if (reading === undefined) setRefused(draft);
    else if (!ambiguous) onAnswer(reading);
  }
  return (
    <AnswerForm onSend={send}>
      <Labelled label={w.yours} help={help} error={refused === draft ? t.unreadable : null}>
        {(wiring) => (
          <div class="row">
            {/* An iPhone's number pad has no minus. */}
            <IconButton
              variant="secondary"
              icon={Diff}
              label={t.sign}
              disabled={locked}
              onClick={() => setDraft(draft.startsWith("-") ? draft.slice(1) : `-${draft}`)}
            />
            <input
              {...wiring}
              class="control"
              inputMode="decimal"
              maxLength={30}
              value={draft}
              disabled={locked}
              onInput={(input) => setDraft(input.currentTarget.value)}
            />
            {question.unit && <bdi class="asked-unit">{question.unit}</bdi>}
          </div>
        )}
      </Labelled>
      {ambiguous ? (
        <div class="asked-readings">
          {readings.map((each, at) => (
            <Button key={at} disabled={locked} onClick={() => onAnswer(each)}>
              {write(each)} <small>{t.readAs[at]}</small>
            </Button>
          ))}
        </div>
      ) : (
        <Button type="submit" size="large" icon={SendHorizontal} disabled={locked || !draft.trim()}>
          {w.send}
        </Button>
      )}
    </AnswerForm>
  );
}

export const number: Kind<ShownNumber, NumberKey, number> = {
  Answering,
  Stage: ({ question: { unit } }) => (
    <Call icon={Hash}>
      {useTexts(texts).call} {unit && `(${unit})`}
    </Call>
  ),
  Reveal: (props) => (
    <>
      <Target {...props} />
      <Hits {...props} />
    </>
  ),
};
