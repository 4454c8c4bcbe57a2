import { Alert } from "@web/kit/Alert";
import { Button, LinkButton } from "@web/kit/Button";
import { currentStaff } from "@web/panel/staff";
import { createApi, dataOf } from "@web/shell/api";
import { useAction, useLoad } from "@web/shell/requests";
import { navigate } from "@web/shell/router";
import { keepToken, tokenFor } from "@web/shell/session";
import { defineTexts, useTexts } from "@web/shell/texts";
import { Presentation, Sparkles } from "lucide-preact";
import type { paths } from "./api.generated";
import { hostedRoom, hostPage, hostResource } from "./hosting";

const texts = defineTexts({
  es: {
    create: "Crear partida",
    creating: "Generando...",
    resume: (code: string) => `Volver a mi partida ${code}`,
  },
  en: {
    create: "Create a game",
    creating: "Creating...",
    resume: (code: string) => `Back to my game ${code}`,
  },
});

// Not from `room.ts`, which would bring the whole live game to everyone on the home page.
const trivia = (token?: string) => createApi<paths>(token);

async function findHosted() {
  const id = hostedRoom();
  const token = id && (tokenFor(hostResource(id)) ?? currentStaff()?.token);
  if (!id || !token) return null;
  const params = { path: { room_id: id } };
  return dataOf(trivia(token).GET("/api/v1/trivia/rooms/{room_id}", { params }));
}

async function create(): Promise<void> {
  const room = await dataOf(trivia().POST("/api/v1/trivia/rooms"));
  if (room.host_token) keepToken(hostResource(room.id), room.host_token);
  navigate(hostPage(room.id));
}

export default function CreateGame() {
  const t = useTexts(texts);
  const offer = useLoad(() => dataOf(trivia().GET("/api/v1/trivia/quick-rooms")), []);
  const { data: hosted } = useLoad(findHosted, []);
  const { run, busy, problem } = useAction(create);
  // An installation without trivia answers 404. Any other failure may pass.
  const offered = offer.problem ? offer.problem.status !== 404 : offer.data?.enabled;
  return (
    <>
      {offered && (
        <Button
          variant="secondary"
          block
          icon={Sparkles}
          busy={busy}
          disabled={busy}
          onClick={() => run()}
        >
          {busy ? t.creating : t.create}
        </Button>
      )}
      <Alert>{problem?.detail}</Alert>
      {hosted && (
        <LinkButton variant="secondary" block icon={Presentation} href={hostPage(hosted.id)}>
          {t.resume(hosted.code)}
        </LinkButton>
      )}
    </>
  );
}
