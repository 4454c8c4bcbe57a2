import { observable, useObservable } from "../shell/observable";
import { Alert, type Tone } from "./Alert";

const SHOWN_MS = 5000;
const shown = observable<{ text: string; tone: Tone }[]>([]);

export function toast(text: string, tone: Tone = "info"): void {
  const entry = { text, tone };
  shown.set([...shown.get().filter((other) => other.text !== text), entry].slice(-3));
  setTimeout(() => shown.set(shown.get().filter((other) => other !== entry)), SHOWN_MS);
}

export function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {useObservable(shown).map(({ text, tone }) => (
        <Alert key={text} tone={tone}>
          {text}
        </Alert>
      ))}
    </div>
  );
}
