import { useState } from "preact/hooks";
import { Mosaic } from "../../services/hub/web/Mosaic";
import { Alert } from "../kit/Alert";
import { Button } from "../kit/Button";
import { Field } from "../kit/Field";
import { LanguageSwitch } from "../kit/LanguageSwitch";
import { Logo } from "../kit/marks";
import { dataOf } from "../shell/api";
import { useAction } from "../shell/requests";
import { defineTexts, useTexts, useTitle } from "../shell/texts";
import { hub } from "./hub";
import { signIn } from "./staff";

const texts = defineTexts({
  es: {
    title: "Entra al panel",
    lead: "Crea, publica y mide tus actividades.",
    email: "Correo",
    password: "Contraseña",
    submit: "Iniciar sesión",
    forgotten: "¿Olvidaste tu contraseña? Pide un enlace nuevo a quien administra tu organización.",
  },
  en: {
    title: "Sign in to the panel",
    lead: "Build, publish and measure your activities.",
    email: "E-mail",
    password: "Password",
    submit: "Sign in",
    forgotten: "Forgot your password? Ask whoever manages your organisation for a new link.",
  },
});

export function SignIn() {
  const t = useTexts(texts);
  useTitle(t.title);
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const { run, busy, problem } = useAction(async () => {
    signIn(await dataOf(hub().POST("/api/v1/hub/login", { body: { email, password } })));
  });
  return (
    <main class="sign-in">
      <Logo />
      <form
        class="card stack"
        onSubmit={(submit) => {
          submit.preventDefault();
          run();
        }}
      >
        <div>
          <h1>{t.title}</h1>
          <p class="muted">{t.lead}</p>
        </div>
        <Field
          label={t.email}
          value={email}
          onChange={setEmail}
          inputMode="email"
          autocomplete="username"
          autocapitalize="none"
          maxLength={254}
          required
        />
        <Field
          label={t.password}
          value={password}
          onChange={setPassword}
          type="password"
          autocomplete="current-password"
          maxLength={1024}
          required
        />
        <Alert>{problem?.detail}</Alert>
        <Button type="submit" block busy={busy}>
          {t.submit}
        </Button>
        <p class="field-help">{t.forgotten}</p>
      </form>
      <LanguageSwitch />
      <Mosaic />
    </main>
  );
}
