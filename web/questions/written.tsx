/** What the kinds that are typed in share. What people typed is never projected. */

import type { LucideIcon } from "lucide-preact";
import type { RenderableProps } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { defineTexts, useTexts } from "../shell/texts";
import { Mark } from "./Face";
import type { Tally } from "./kind";
import { Bar } from "./options";
import "./written.css";

export const writtenTexts = defineTexts({
  es: {
    yours: "Tu respuesta",
    send: "Enviar",
    key: "La respuesta es",
    hits: "Acertaron",
    misses: "Fallaron",
  },
  en: {
    yours: "Your answer",
    send: "Send",
    key: "The answer is",
    hits: "Got it right",
    misses: "Got it wrong",
  },
});

export function AnswerForm({ onSend, children }: RenderableProps<{ onSend(): void }>) {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    // On a phone the keyboard would cover the question before it was read.
    const atDesk = document.hasFocus() && matchMedia("(pointer: fine)").matches;
    if (atDesk) form.current?.querySelector("input")?.focus({ preventScroll: true });
  }, []);
  return (
    <form
      ref={form}
      class="asked-form"
      autocomplete="off"
      onSubmit={(submit) => {
        submit.preventDefault();
        onSend();
      }}
    >
      {children}
    </form>
  );
}

export function Given({ text }: { text: string }) {
  return (
    <p class="asked-card">
      <span class="eyebrow">{useTexts(writtenTexts).yours}</span>
      <bdi class="display">{text}</bdi>
    </p>
  );
}

export function Solution({ text, note }: { text: string; note: string }) {
  return (
    <p class="asked-card rise" data-key>
      <Mark right />
      <span class="eyebrow">{useTexts(writtenTexts).key}</span>
      <bdi class="display">{text}</bdi>
      {note && <bdi>{note}</bdi>}
    </p>
  );
}

export function Call({ icon: Icon, children }: RenderableProps<{ icon: LucideIcon }>) {
  return (
    <p class="asked-call display rise">
      <Icon aria-hidden />
      {children}
    </p>
  );
}

export function Hits({ right, answered }: Tally) {
  const t = useTexts(writtenTexts);
  return (
    <ul class="asked-bars">
      <li style={{ "--option": "var(--right)" }}>
        <Bar count={right} of={answered}>
          {t.hits}
        </Bar>
      </li>
      <li style={{ "--option": "var(--wrong)" }}>
        <Bar count={answered - right} of={answered}>
          {t.misses}
        </Bar>
      </li>
    </ul>
  );
}
