/** What the screens about people share. */

import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { CopyButton } from "@web/kit/CopyButton";
import { Dialog } from "@web/kit/Dialog";
import { Field } from "@web/kit/Field";
import { Avatar } from "@web/kit/marks";
import { Loading } from "@web/kit/Spinner";
import { ErrorState } from "@web/kit/States";
import { FormDialog } from "@web/panel/FormDialog";
import type { Problem } from "@web/shell/problem";
import { useAction } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { errorAt, errorBeyond } from "./api";
import "./people.css";

const texts = defineTexts({
  es: { name: "Nombre", done: "Listo", once: "Cópialo ahora: no se volverá a mostrar." },
  en: { name: "Name", done: "Done", once: "Copy it now: it will not be shown again." },
});

/** Stands in for a list that has not come. */
export function Pending({ problem, reload }: { problem?: Problem | undefined; reload(): void }) {
  return problem ? <ErrorState problem={problem} onRetry={reload} /> : <Loading />;
}

interface RowProps {
  id: string;
  name: string;
  avatar?: string | null;
  note?: ComponentChildren;
  badges?: ComponentChildren;
  children?: ComponentChildren;
}

/** One item of a `people-list`, with its actions as children. */
export function Row({ id, name, avatar, note, badges, children }: RowProps) {
  return (
    <li class="people-row">
      <Avatar id={id} name={name} avatar={avatar} />
      <div class="people-who">
        <div>
          <bdi class="people-name">{name}</bdi>
          {note && <p class="people-note">{note}</p>}
        </div>
        <div class="people-badges">{badges}</div>
      </div>
      <div class="people-actions">{children}</div>
    </li>
  );
}

interface NameDialogProps {
  title: string;
  action: string;
  help?: string;
  initial?: string;
  /** Closes this dialog, or puts another in its place. */
  onSave(name: string): Promise<unknown>;
  onClose(): void;
  children?: ComponentChildren;
}

export function NameDialog({ help, initial = "", onSave, children, ...dialog }: NameDialogProps) {
  const t = useTexts(texts);
  const [name, setName] = useState(initial);
  const { run, busy, problem } = useAction(() => onSave(name));
  return (
    <FormDialog {...dialog} busy={busy} onSubmit={run}>
      <Field
        label={t.name}
        help={help}
        error={errorAt(problem, "name")}
        value={name}
        onChange={setName}
        autocomplete="off"
        dir="auto"
      />
      {children}
      <Alert>{errorBeyond(problem, "name")}</Alert>
    </FormDialog>
  );
}

export interface Secret {
  title: string;
  advice: string;
  text: string;
  /** Short enough to be read aloud. */
  spoken?: boolean;
  /** Staff can look it up again. */
  kept?: boolean;
}

export function SecretDialog({ secret, onClose }: { secret: Secret; onClose(): void }) {
  const t = useTexts(texts);
  const actions = (
    <>
      <Button variant="secondary" onClick={onClose}>
        {t.done}
      </Button>
      <CopyButton variant="primary" text={secret.text} />
    </>
  );
  return (
    <Dialog title={secret.title} onClose={onClose} actions={actions}>
      <p class="muted">{secret.advice}</p>
      <p class="people-secret" data-spoken={secret.spoken} data-testid="secret" translate={false}>
        {secret.text}
      </p>
      {!secret.spoken && !secret.kept && <Alert tone="info">{t.once}</Alert>}
    </Dialog>
  );
}
