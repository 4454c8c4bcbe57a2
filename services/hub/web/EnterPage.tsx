import { Alert } from "@web/kit/Alert";
import { Button, LinkButton } from "@web/kit/Button";
import { Loading } from "@web/kit/Spinner";
import { createApi, dataOf } from "@web/shell/api";
import { useLoad } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import { useEffect } from "preact/hooks";
import type { paths } from "./api.generated";
import { Entrance } from "./Entrance";
import { enter } from "./joining";
import { useLinkSecret } from "./linkSecret";

const texts = defineTexts({
  es: { failed: "No pudimos abrir el enlace", retry: "Reintentar", code: "Entrar con un código" },
  en: { failed: "We could not open the link", retry: "Try again", code: "Join with a code" },
});

/** Where a personal link, or one from the client's own app, leads. */
export default function EnterPage() {
  const t = useTexts(texts);
  const secret = useLinkSecret();
  const { data, problem, reload } = useLoad(
    () => dataOf(createApi<paths>().POST("/api/v1/hub/enter", { body: { secret } })),
    [secret],
  );
  useEffect(() => {
    if (data) enter(data);
  }, [data]);

  if (!problem)
    return (
      <main class="centered-page">
        <Loading />
      </main>
    );
  return (
    <Entrance heading={<h1 class="entrance-event">{t.failed}</h1>}>
      <div class="card paper stack">
        <Alert>{problem.detail}</Alert>
        {problem.code === "link_not_valid" ? (
          <LinkButton block href="/">
            {t.code}
          </LinkButton>
        ) : (
          <Button block onClick={reload}>
            {t.retry}
          </Button>
        )}
      </div>
    </Entrance>
  );
}
