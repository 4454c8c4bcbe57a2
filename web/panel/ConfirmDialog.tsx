import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Alert } from "../kit/Alert";
import { Field } from "../kit/Field";
import { useAction } from "../shell/requests";
import { defineTexts, useTexts } from "../shell/texts";
import { FormDialog } from "./FormDialog";

const texts = defineTexts({
  es: { type: (word: string) => `Escribe «${word}» para confirmar` },
  en: { type: (word: string) => `Type “${word}” to confirm` },
});

interface ConfirmProps {
  title: string;
  /** The confirming button's label. */
  action: string;
  danger?: boolean;
  /** Words that must be typed first, such as the name of what is deleted. */
  typed?: string;
  /** The dialog closes when this succeeds, and shows its refusal otherwise. */
  onConfirm(typed: string): unknown;
  onClose(): void;
  children?: ComponentChildren;
}

const plain = (text: string) => text.normalize().trim().replace(/\s+/g, " ").toLowerCase();

export function ConfirmDialog({ typed, onConfirm, children, ...dialog }: ConfirmProps) {
  const t = useTexts(texts);
  const [text, setText] = useState("");
  const { run, busy, problem } = useAction(async () => {
    await onConfirm(text);
    dialog.onClose();
  });
  const ready = typed === undefined || plain(text) === plain(typed);
  return (
    <FormDialog {...dialog} busy={busy} disabled={!ready} onSubmit={run}>
      {children && <div class="stack muted">{children}</div>}
      {typed !== undefined && (
        <Field label={t.type(typed)} value={text} onChange={setText} autocomplete="off" />
      )}
      <Alert>{problem?.detail}</Alert>
    </FormDialog>
  );
}
