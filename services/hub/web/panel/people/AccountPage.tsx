import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Field } from "@web/kit/Field";
import { Badge } from "@web/kit/marks";
import { toast } from "@web/kit/Toasts";
import { hub } from "@web/panel/hub";
import { PanelPage, PanelSection } from "@web/panel/layout";
import type { PanelPageProps } from "@web/panel/manifest";
import { signIn } from "@web/panel/staff";
import { dataOf } from "@web/shell/api";
import { useAction } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import { useState } from "preact/hooks";
import { errorAt, errorBeyond } from "./api";
import { NewPassword } from "./NewPassword";
import { Row } from "./parts";
import { roleTexts } from "./roles";

const texts = defineTexts({
  es: {
    title: "Mi cuenta",
    password: "Contraseña",
    lead: "Al cambiarla se cierra tu sesión en los demás dispositivos.",
    current: "Contraseña actual",
    change: "Cambiar contraseña",
    changed: "Cambiaste tu contraseña.",
  },
  en: {
    title: "My account",
    password: "Password",
    lead: "Changing it signs you out on your other devices.",
    current: "Current password",
    change: "Change password",
    changed: "Your password has been changed.",
  },
});

export default function AccountPage({ staff }: PanelPageProps) {
  const t = useTexts(texts);
  const { id, email, role } = staff.member;
  const { name, rights } = useTexts(roleTexts)[role];
  const [current, setCurrent] = useState("");
  const [wanted, setWanted] = useState("");
  const { run, busy, problem } = useAction(async () => {
    const body = { current_password: current, new_password: wanted };
    signIn(await dataOf(hub(staff).POST("/api/v1/hub/account/password", { body })));
    setCurrent("");
    setWanted("");
    toast(t.changed, "right");
  });
  return (
    <PanelPage title={t.title}>
      <ul class="people-list people-narrow">
        <Row id={id} name={email} note={rights} badges={<Badge>{name}</Badge>} />
      </ul>
      <PanelSection title={t.password} description={t.lead}>
        <form
          class="people-card people-narrow stack"
          onSubmit={(submit) => {
            submit.preventDefault();
            run();
          }}
        >
          <Field
            type="password"
            autocomplete="current-password"
            label={t.current}
            error={errorAt(problem, "current_password")}
            value={current}
            onChange={setCurrent}
          />
          <NewPassword
            email={email}
            error={errorAt(problem, "new_password")}
            value={wanted}
            onChange={setWanted}
          />
          <Alert>{errorBeyond(problem, "current_password", "new_password")}</Alert>
          <Button type="submit" busy={busy}>
            {t.change}
          </Button>
        </form>
      </PanelSection>
    </PanelPage>
  );
}
