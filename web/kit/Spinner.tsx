import { defineTexts, useTexts } from "../shell/texts";
import "./feedback.css";

const texts = defineTexts({ es: { loading: "Cargando…" }, en: { loading: "Loading…" } });

export function Spinner() {
  return <span class="spinner" aria-hidden="true" />;
}

export function Loading({ label }: { label?: string }) {
  const t = useTexts(texts);
  return (
    <div class="loading" role="status">
      <Spinner />
      {label ?? t.loading}
    </div>
  );
}
