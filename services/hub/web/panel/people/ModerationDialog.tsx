import { Alert } from "@web/kit/Alert";
import { Switch } from "@web/kit/choices";
import { type Controlled, Labelled } from "@web/kit/Field";
import { FormDialog } from "@web/panel/FormDialog";
import { hub } from "@web/panel/hub";
import type { EventTabProps } from "@web/panel/manifest";
import { useAction } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import { useState } from "preact/hooks";
import { errorAt, errorBeyond } from "./api";

const texts = defineTexts({
  es: {
    title: "Moderación",
    save: "Guardar",
    approve: "Aprobar los nombres antes de mostrarlos",
    approveHelp: "Mientras tanto juegan como «Participante 1», «Participante 2»…",
    blocked: "Palabras bloqueadas",
    blockedHelp: "Además de los insultos comunes en español e inglés. Sepáralas con comas.",
    allowed: "Palabras permitidas",
    allowedHelp: "Pasan aunque estén en el filtro, como un apellido.",
  },
  en: {
    title: "Moderation",
    save: "Save",
    approve: "Approve names before they are shown",
    approveHelp: "Meanwhile they play as “Participant 1”, “Participant 2”…",
    blocked: "Blocked words",
    blockedHelp: "On top of common Spanish and English insults. Separate them with commas.",
    allowed: "Allowed words",
    allowedHelp: "These pass even if the filter has them, such as a surname.",
  },
});

const wordsIn = (text: string) => text.split(/[,\n]/).flatMap((word) => word.trim() || []);

export function ModerationDialog(props: EventTabProps & { onClose(): void }) {
  const { staff, event, onEventChange, onClose } = props;
  const t = useTexts(texts);
  const [approve, setApprove] = useState(event.approve_names);
  const [blocked, setBlocked] = useState(event.blocked_words.join(", "));
  const [allowed, setAllowed] = useState(event.allowed_words.join(", "));
  const [version] = useState(event.version);
  const { run, busy, problem } = useAction(async () => {
    const body = {
      version,
      approve_names: approve,
      blocked_words: wordsIn(blocked),
      allowed_words: wordsIn(allowed),
    };
    // After a conflict too, so that opening this again shows the other person's version.
    await hub(staff)
      .PATCH("/api/v1/hub/events/{event_id}", { params: { path: { event_id: event.id } }, body })
      .finally(onEventChange);
    onClose();
  });
  return (
    <FormDialog title={t.title} action={t.save} busy={busy} onSubmit={run} onClose={onClose}>
      <Switch label={t.approve} help={t.approveHelp} value={approve} onChange={setApprove} />
      <Words
        label={t.blocked}
        help={t.blockedHelp}
        error={errorAt(problem, "blocked_words")}
        value={blocked}
        onChange={setBlocked}
      />
      <Words
        label={t.allowed}
        help={t.allowedHelp}
        error={errorAt(problem, "allowed_words")}
        value={allowed}
        onChange={setAllowed}
      />
      <Alert>{errorBeyond(problem, "blocked_words", "allowed_words")}</Alert>
    </FormDialog>
  );
}

function Words({ value, onChange, ...labels }: Controlled<string>) {
  return (
    <Labelled {...labels}>
      {(wiring) => (
        <textarea
          class="control"
          rows={3}
          value={value}
          onInput={(input) => onChange(input.currentTarget.value)}
          {...wiring}
        />
      )}
    </Labelled>
  );
}
