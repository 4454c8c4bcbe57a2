/** A word or a short phrase. The answer is what was typed. */

import { Keyboard, SendHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../kit/Button";
import { Field } from "../kit/Field";
import { defineTexts, useTexts } from "../shell/texts";
import type { AnsweringProps, Asked, Kind } from "./kind";
import { AnswerForm, Call, Given, Hits, Solution, writtenTexts } from "./written";

export interface ShownTyped extends Asked {
  kind: "typed";
}

export interface TypedKey {
  kind: "typed";
  right: string[];
}

const LONGEST = 100;
const ALTERNATIVES_SHOWN = 4;

const texts = defineTexts({
  es: {
    lenient: "No importan las mayúsculas ni las tildes.",
    call: "Escribe la respuesta en tu teléfono",
    also: "También vale",
  },
  en: {
    lenient: "Capitals and accents do not matter.",
    call: "Type your answer on your phone",
    also: "Also accepted",
  },
});

function Accepted({ right: [first = "", ...others] }: TypedKey) {
  const t = useTexts(texts);
  const listed = others.slice(0, ALTERNATIVES_SHOWN).join(" · ");
  return <Solution text={first} note={listed && `${t.also}: ${listed}`} />;
}

function Answering(props: AnsweringProps<ShownTyped, TypedKey, string>) {
  const { value, locked, answerKey } = props;
  const t = useTexts(texts);
  const w = useTexts(writtenTexts);
  const [draft, setDraft] = useState("");
  const answer = draft.trim();
  if (value !== null || answerKey) {
    return (
      <div class="asked-form">
        {value !== null && <Given text={value} />}
        {answerKey && <Accepted {...answerKey} />}
      </div>
    );
  }
  return (
    <AnswerForm onSend={() => answer && props.onAnswer(answer)}>
      <Field
        label={w.yours}
        help={t.lenient}
        value={draft}
        onChange={setDraft}
        disabled={locked}
        maxLength={LONGEST}
        dir="auto"
        enterkeyhint="send"
        spellcheck={false}
      />
      <Button type="submit" size="large" icon={SendHorizontal} disabled={locked || !answer}>
        {w.send}
      </Button>
    </AnswerForm>
  );
}

export const typed: Kind<ShownTyped, TypedKey, string> = {
  Answering,
  Stage: () => <Call icon={Keyboard}>{useTexts(texts).call}</Call>,
  Reveal: (props) => (
    <>
      <Accepted {...props.answerKey} />
      <Hits {...props} />
    </>
  ),
};
