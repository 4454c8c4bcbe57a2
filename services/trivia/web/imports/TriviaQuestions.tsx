/** A trivia's list of questions, with its import and export. */

import { Button } from "@web/kit/Button";
import { Segmented } from "@web/kit/choices";
import { toast } from "@web/kit/Toasts";
import type { EditorProps } from "@web/panel/manifest";
import { useStaff } from "@web/panel/staff";
import QuestionList from "@web/questions/editing/QuestionList";
import type { Question } from "@web/questions/editing/question";
import { asProblem } from "@web/shell/problem";
import { useAction } from "@web/shell/requests";
import { useTexts } from "@web/shell/texts";
import { Download, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { saveQuestions } from "./files";
import { ImportDialog } from "./ImportDialog";
import { texts } from "./texts";

export default function TriviaQuestions(props: EditorProps<Question[]>) {
  const t = useTexts(texts);
  const token = useStaff()?.token ?? "";
  const [open, setOpen] = useState(false);
  const saving = useAction(() =>
    saveQuestions(
      props.value.map((question) => ({ question })),
      token,
    ).catch((error) => toast(asProblem(error).detail, "wrong")),
  );
  const tools = (
    <>
      <Button variant="secondary" size="small" icon={Upload} onClick={() => setOpen(true)}>
        {t.upload}
      </Button>
      <Button
        variant="secondary"
        size="small"
        icon={Download}
        busy={saving.busy}
        onClick={saving.run}
      >
        {t.export}
      </Button>
    </>
  );
  return (
    <>
      <QuestionList {...props} tools={tools} />
      {open && <IntoTrivia {...props} token={token} onClose={() => setOpen(false)} />}
    </>
  );
}

function IntoTrivia(props: EditorProps<Question[]> & { token: string; onClose(): void }) {
  const { value, schema, onChange, token, onClose } = props;
  const t = useTexts(texts);
  // Nobody who imports their own questions wants to be asked ours among them.
  const { samples = [] } = schema["x-form"] as { samples?: string[] };
  const onlySamples = value.every(({ text }) => samples.includes(text ?? ""));
  const [present, setPresent] = useState<"keep" | "replace">(onlySamples ? "replace" : "keep");
  const kept = present === "keep" ? value : [];
  return (
    <ImportDialog
      token={token}
      room={Number(schema.maxItems ?? Infinity) - kept.length}
      choices={() =>
        value.length > 0 && (
          <Segmented<typeof present>
            label={onlySamples ? t.samples : t.present(value.length)}
            options={(["keep", "replace"] as const).map((one) => ({ value: one, label: t[one] }))}
            value={present}
            onChange={setPresent}
          />
        )
      }
      onImport={async (found) => {
        onChange([...kept, ...found.map(({ question }) => question as Question)]);
        toast(t.added(found.length), "right");
      }}
      onClose={onClose}
    />
  );
}
