import { Alert } from "@web/kit/Alert";
import { Button, LinkButton } from "@web/kit/Button";
import { Loading } from "@web/kit/Spinner";
import { hub } from "@web/panel/hub";
import { signIn } from "@web/panel/staff";
import { dataOf } from "@web/shell/api";
import { useAction, useLoad } from "@web/shell/requests";
import { navigate } from "@web/shell/router";
import { defineTexts, useTexts, useTitle } from "@web/shell/texts";
import { useState } from "preact/hooks";
import { Entrance } from "../../Entrance";
import { useLinkSecret } from "../../linkSecret";
import { errorAt, errorBeyond } from "./api";
import { NewPassword } from "./NewPassword";

const texts = defineTexts({
  es: {
    title: "Elige tu contraseña",
    welcome: "Te damos la bienvenida a",
    failed: "No pudimos abrir el enlace",
    submit: "Entrar al panel",
    signIn: "Iniciar sesión",
  },
  en: {
    title: "Choose your password",
    welcome: "Welcome to",
    failed: "We could not open the link",
    submit: "Open the panel",
    signIn: "Sign in",
  },
});

/** Where a member's invitation or reset link leads. */
export default function WelcomePage() {
  const t = useTexts(texts);
  useTitle(t.title);
  const secret = useLinkSecret();
  const api = hub();
  const [password, setPassword] = useState("");
  const link = useLoad(
    () => dataOf(api.POST("/api/v1/hub/welcome/check", { body: { secret } })),
    [secret],
  );
  const { run, busy, problem } = useAction(async () => {
    signIn(await dataOf(api.POST("/api/v1/hub/welcome", { body: { secret, password } })));
    navigate("/panel", { replace: true });
  });

  if (link.problem)
    return (
      <Entrance heading={<h1 class="entrance-event">{t.failed}</h1>}>
        <div class="card paper stack">
          <Alert>{link.problem.detail}</Alert>
          <LinkButton block href="/panel">
            {t.signIn}
          </LinkButton>
        </div>
      </Entrance>
    );
  if (!link.data)
    return (
      <main class="centered-page">
        <Loading />
      </main>
    );
  const heading = (
    <>
      <p class="eyebrow">{t.welcome}</p>
      <h1 class="entrance-event">{link.data.organisation}</h1>
    </>
  );
  return (
    <Entrance heading={heading}>
      <form
        class="card paper stack"
        onSubmit={(submit) => {
          submit.preventDefault();
          run();
        }}
      >
        <div>
          <h2>{t.title}</h2>
          <p class="muted truncate">{link.data.email}</p>
        </div>
        <NewPassword
          email={link.data.email}
          error={errorAt(problem, "password")}
          value={password}
          onChange={setPassword}
        />
        <Alert>{errorBeyond(problem, "password")}</Alert>
        <Button type="submit" size="large" block busy={busy}>
          {t.submit}
        </Button>
      </form>
    </Entrance>
  );
}
