import { Compass } from "lucide-preact";
import { LinkButton } from "../kit/Button";
import { Loading } from "../kit/Spinner";
import { Empty, ErrorState } from "../kit/States";
import type { Problem } from "../shell/problem";
import { defineTexts, useTexts } from "../shell/texts";

const texts = defineTexts({
  es: {
    title: "No encontramos esta página",
    advice: "Puede que se haya eliminado, o que tu cuenta no tenga acceso.",
    home: "Ver los eventos",
  },
  en: {
    title: "We could not find this page",
    advice: "It may have been deleted, or your account may not have access to it.",
    home: "See the events",
  },
});

export const isGone = (problem?: Problem) => [403, 404, 410, 422].includes(problem?.status ?? 0);

export function Missing() {
  const t = useTexts(texts);
  return (
    <div class="panel-page">
      <Empty
        icon={Compass}
        title={t.title}
        action={<LinkButton href="/panel">{t.home}</LinkButton>}
      >
        {t.advice}
      </Empty>
    </div>
  );
}

/** Stands in for a page whose subject is loading, gone or out of reach. */
export function Awaited({ problem, reload }: { problem?: Problem; reload(): void }) {
  if (isGone(problem)) return <Missing />;
  return (
    <div class="panel-page">
      {problem ? <ErrorState problem={problem} onRetry={reload} /> : <Loading />}
    </div>
  );
}
