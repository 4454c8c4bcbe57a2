import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Dialog } from "@web/kit/Dialog";
import { Field } from "@web/kit/Field";
import { useAction } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import { useState } from "preact/hooks";
import { enter, recover } from "./joining";

const texts = defineTexts({
  es: {
    title: "Recupera tu lugar",
    lead: "¿Cambiaste de teléfono? Sigue aquí con tu nombre y tus puntos.",
    code: "Código del evento o la partida",
    recovery: "Código de recuperación",
    help: "Está en «Mi perfil», en el teléfono con el que entraste.",
    submit: "Recuperar",
  },
  en: {
    title: "Recover your place",
    lead: "Changed phones? Carry on here with your name and your points.",
    code: "Event or room code",
    recovery: "Recovery code",
    help: "It is under “My profile” on the phone you joined with.",
    submit: "Recover",
  },
});

export function RecoverDialog(props: { initialCode: string; onClose(): void }) {
  const t = useTexts(texts);
  const [code, setCode] = useState(props.initialCode);
  const [recoveryCode, setRecoveryCode] = useState("");
  const { run, busy, problem } = useAction(async () => enter(await recover(code, recoveryCode)));
  return (
    <Dialog title={t.title} onClose={props.onClose}>
      <p class="muted">{t.lead}</p>
      <form
        class="stack"
        onSubmit={(submit) => {
          submit.preventDefault();
          run();
        }}
      >
        <Field code required label={t.code} value={code} onChange={setCode} />
        <Field
          code
          required
          label={t.recovery}
          help={t.help}
          value={recoveryCode}
          onChange={setRecoveryCode}
        />
        <Alert>{problem?.detail}</Alert>
        <Button type="submit" size="large" block busy={busy}>
          {t.submit}
        </Button>
      </form>
    </Dialog>
  );
}
