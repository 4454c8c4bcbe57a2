import { FlaskConical } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { observable, useObservable } from "../shell/observable";
import { defineTexts, useTexts } from "../shell/texts";
import "./RehearsalMark.css";

const texts = defineTexts({
  es: { rehearsal: "Ensayo", meaning: "Los resultados son de prueba" },
  en: { rehearsal: "Rehearsal", meaning: "Results are only a test" },
});

// A page may follow its event on more than one channel.
const witnesses = observable(0);

/** While true, the layout on screen carries the mark. */
export function useRehearsal(rehearsal: boolean): void {
  useLayoutEffect(() => {
    if (!rehearsal) return;
    witnesses.set(witnesses.get() + 1);
    return () => witnesses.set(witnesses.get() - 1);
  }, [rehearsal]);
}

export function RehearsalMark() {
  const t = useTexts(texts);
  if (!useObservable(witnesses)) return null;
  return (
    <aside class="rehearsal-mark" aria-label={t.rehearsal}>
      <FlaskConical aria-hidden />
      <b>{t.rehearsal}</b>
      <span class="truncate">{t.meaning}</span>
    </aside>
  );
}
