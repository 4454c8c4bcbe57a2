import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { defineTexts, useTexts } from "../shell/texts";

const texts = defineTexts({ es: { cancel: "Cancelar" }, en: { cancel: "Cancel" } });

interface FormDialogProps {
  title: string;
  /** The submitting button's label. */
  action: string;
  danger?: boolean;
  busy: boolean;
  disabled?: boolean;
  onSubmit(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog around a form: its first field takes the focus, and Enter submits. */
export function FormDialog(props: FormDialogProps) {
  const t = useTexts(texts);
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (!form.current?.contains(document.activeElement)) {
      form.current?.querySelector("input")?.focus();
    }
  }, []);
  const actions = (
    <>
      <Button variant="secondary" onClick={props.onClose}>
        {t.cancel}
      </Button>
      <Button
        type="submit"
        form={id}
        variant={props.danger ? "danger" : "primary"}
        busy={props.busy}
        disabled={props.disabled}
      >
        {props.action}
      </Button>
    </>
  );
  return (
    <Dialog title={props.title} onClose={props.onClose} actions={actions}>
      <form
        ref={form}
        id={id}
        class="stack"
        noValidate
        onSubmit={(submit) => {
          submit.preventDefault();
          if (!props.disabled) props.onSubmit();
        }}
      >
        {props.children}
      </form>
    </Dialog>
  );
}
