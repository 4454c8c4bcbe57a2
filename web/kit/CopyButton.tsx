import { Check, Copy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { defineTexts, useTexts } from "../shell/texts";
import { Button, type ButtonProps } from "./Button";

const texts = defineTexts({
  es: { copy: "Copiar", copied: "Copiado", byHand: "Copia este texto:" },
  en: { copy: "Copy", copied: "Copied", byHand: "Copy this text:" },
});

async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no clipboard API. The field goes beside the button: a modal makes the rest inert.
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
      className: "visually-hidden",
    });
    button.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    button.focus();
    return copied;
  }
}

export function CopyButton({
  text,
  label,
  ...look
}: ButtonProps & { text: string; label?: string }) {
  const t = useTexts(texts);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <Button
      variant="secondary"
      icon={copied ? Check : Copy}
      aria-live="polite"
      onClick={async (click) => {
        if (await copy(text, click.currentTarget)) setCopied(true);
        else prompt(t.byHand, text);
      }}
      {...look}
    >
      {copied ? t.copied : (label ?? t.copy)}
    </Button>
  );
}
