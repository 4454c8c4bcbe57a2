import { useBrand } from "@web/brand/useBrand";
import { Alert } from "@web/kit/Alert";
import { Button, LinkButton } from "@web/kit/Button";
import { Loading } from "@web/kit/Spinner";
import { createApi, dataOf } from "@web/shell/api";
import { useLoad } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import { useEffect, useState } from "preact/hooks";
import type { paths } from "./api.generated";
import { Entrance } from "./Entrance";
import { DetailsForm } from "./entry/DetailsForm";
import type { Answers } from "./entry/useAnswers";
import { enter, isFormOutdated } from "./joining";
import { useLinkSecret } from "./linkSecret";

const texts = defineTexts({
  es: {
    hello: (name: string) => `¡Hola, ${name}!`,
    failed: "No pudimos abrir el enlace",
    retry: "Reintentar",
    code: "Entrar con un código",
  },
  en: {
    hello: (name: string) => `Hello, ${name}!`,
    failed: "We could not open the link",
    retry: "Try again",
    code: "Join with a code",
  },
});

const admit = (secret: string, answers?: Answers | null) =>
  dataOf(createApi<paths>().POST("/api/v1/hub/enter", { body: { secret, answers } }));

const formFor = (secret: string) =>
  dataOf(createApi<paths>().POST("/api/v1/hub/enter/form", { body: { secret } }));

type Pending = Awaited<ReturnType<typeof formFor>>;

async function follow(secret: string) {
  try {
    return { admission: await admit(secret) };
  } catch (error) {
    if (!isFormOutdated(error)) throw error;
    return { pending: await formFor(secret) };
  }
}

function Questions({ secret, pending }: { secret: string; pending: Pending }) {
  const t = useTexts(texts);
  const [{ event, name, form }, setLatest] = useState(pending);
  const heading = (
    <>
      <p class="eyebrow">{event.name}</p>
      <h1 class="entrance-event">{t.hello(name)}</h1>
    </>
  );
  return (
    <Entrance heading={heading}>
      <div class="card paper">
        <DetailsForm
          form={form}
          onSubmit={(answers) => admit(secret, answers).then(enter)}
          onOutdated={() => formFor(secret).then(setLatest, () => {})}
        />
      </div>
    </Entrance>
  );
}

/** Where a personal link, or one from the client's own app, leads. */
export default function EnterPage() {
  const t = useTexts(texts);
  const secret = useLinkSecret();
  const { data, problem, reload } = useLoad(() => follow(secret), [secret]);
  const dressed = useBrand(data?.pending?.event.id);
  useEffect(() => {
    if (data?.admission) enter(data.admission);
  }, [data]);

  if (data?.pending && dressed) return <Questions secret={secret} pending={data.pending} />;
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
        {problem.code === "invalid_link" ? (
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
