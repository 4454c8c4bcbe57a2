import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { defineTexts, useTexts } from "../shell/texts";
import { IconButton } from "./Button";
import "./Dialog.css";

const texts = defineTexts({ es: { close: "Cerrar" }, en: { close: "Close" } });

interface DialogProps {
  title: string;
  onClose(): void;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal, open for as long as it is mounted. A sheet on phones. */
export function Dialog({ title, onClose, actions, children }: DialogProps) {
  const t = useTexts(texts);
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    // Safari before 15.4 has no modal dialogs; the styles still place an open one over the page.
    if (dialog?.showModal) dialog.showModal();
    else dialog?.setAttribute("open", "");
    return () => dialog?.close?.();
  }, []);
  return (
    <dialog
      ref={ref}
      class="dialog paper"
      aria-labelledby={titleId}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t.close} onClick={onClose} />
      </div>
      <div class="stack">{children}</div>
      {actions && <div class="dialog-actions">{actions}</div>}
    </dialog>
  );
}
