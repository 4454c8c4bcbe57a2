import { Button } from "@web/kit/Button";
import { Field } from "@web/kit/Field";
import { TextArea } from "@web/kit/TextArea";
import { useTexts } from "@web/shell/texts";
import { Send } from "lucide-preact";
import { useState } from "preact/hooks";
import { texts } from "../texts";
import type { FormProps } from "./Choices";

const LONGEST_LINE = 60;
/** What adds to the character before it. The server has the last word on the length. */
const JOINED = /\u200d.|\p{M}|\p{Emoji_Modifier}/gu;

export function Writing({ question, busy, closed, onVote }: FormProps) {
  const t = useTexts(texts);
  const [text, setText] = useState("");
  const length = [...text.trim().replace(JOINED, "")].length;
  const count = `${length} / ${question.max_length}`;
  const error = length > question.max_length ? count : null;
  const field = { label: t.answer, value: text, onChange: setText, help: count, error };
  return (
    <form
      class="poll-screen"
      onSubmit={(submit) => {
        submit.preventDefault();
        onVote({ text: text.trim() });
      }}
    >
      {question.max_length > LONGEST_LINE ? (
        <TextArea {...field} rows={4} />
      ) : (
        <Field {...field} autocomplete="off" enterkeyhint="send" />
      )}
      {question.needs_approval && question.chart && <p class="poll-note muted">{t.reviewed}</p>}
      <div class="poll-onward">
        <Button
          type="submit"
          size="large"
          block
          icon={Send}
          busy={busy}
          disabled={closed || !length}
        >
          {t.send}
        </Button>
      </div>
    </form>
  );
}
