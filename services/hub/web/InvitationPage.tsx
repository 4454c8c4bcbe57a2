import { useBrand } from "@web/brand/useBrand";
import { Loading } from "@web/kit/Spinner";
import type { PageProps } from "@web/shell/manifest";
import { useLoad } from "@web/shell/requests";
import { forgetIdentity, identityFor } from "@web/shell/session";
import { defineTexts, useTexts, useTitle } from "@web/shell/texts";
import { useEffect } from "preact/hooks";
import { Entrance } from "./Entrance";
import { JoinForm } from "./JoinForm";
import { enter, isStaleToken, lookUp, rejoin, tidyCode } from "./joining";

const texts = defineTexts({
  es: { invited: "Te damos la bienvenida a", unknown: "Entra con tu código" },
  en: { invited: "Welcome to", unknown: "Join with your code" },
});

async function follow(code: string) {
  const invitation = await lookUp(code);
  const { event } = invitation;
  const token = identityFor(event.id)?.token;
  try {
    return { ...invitation, admission: token ? await rejoin(code, token) : null };
  } catch (error) {
    if (!isStaleToken(error)) throw error;
    forgetIdentity(event.id);
    return { ...invitation, admission: null };
  }
}

/** Where a short link or a QR leads. */
export default function InvitationPage({ params }: PageProps<"code">) {
  const t = useTexts(texts);
  const { data, problem } = useLoad(() => follow(params.code), [params.code]);
  const dressed = useBrand(data?.event.id);
  useTitle(data?.event.name);
  useEffect(() => {
    if (data?.admission) enter(data.admission);
  }, [data]);

  if (!problem && (!data || !dressed || data.admission))
    return (
      <main class="centered-page">
        <Loading />
      </main>
    );
  const heading = (
    <>
      {data && <p class="eyebrow">{t.invited}</p>}
      <h1 class="entrance-event">{data?.event.name ?? t.unknown}</h1>
    </>
  );
  return (
    <Entrance heading={heading}>
      <JoinForm initialCode={tidyCode(params.code)} invitation={data} refusal={problem} />
    </Entrance>
  );
}
