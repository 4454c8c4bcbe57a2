import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Dialog } from "@web/kit/Dialog";
import { Field } from "@web/kit/Field";
import { useAction } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import { useState } from "preact/hooks";
import { DetailsForm } from "./entry/DetailsForm";
import { type Admission, enter, formForCode, isFormOutdated, recover } from "./joining";

const texts = defineTexts({
  es: {
    code: "Código del evento o la partida",
    hello: (name: string) => `¡Hola, ${name}!`,
    recovery: {
      title: "Recupera tu lugar",
      lead: "¿Cambiaste de teléfono? Sigue aquí con tu nombre y tus puntos.",
      label: "Código de recuperación",
      help: "Está en «Mi perfil», en el teléfono con el que entraste. Si no lo tienes a mano, el organizador te da uno nuevo.",
      submit: "Recuperar",
    },
    personal: {
      title: "Entra con tu código personal",
      lead: "Con él juegas con tu nombre y tu equipo.",
      label: "Código personal",
      help: "Tiene 8 caracteres. Te lo da el organizador.",
      submit: "Seguir",
    },
    borrowed: {
      title: "Juega en un teléfono prestado",
      lead: "Sigues con tu nombre y tus puntos, y quien te lo presta no pierde nada.",
      label: "Tu código personal o de recuperación",
      help: "Tiene 8 caracteres. Si no lo tienes a mano, el organizador te da uno nuevo.",
      submit: "Seguir",
    },
  },
  en: {
    code: "Event or room code",
    hello: (name: string) => `Hello, ${name}!`,
    recovery: {
      title: "Recover your place",
      lead: "Changed phones? Carry on here with your name and your points.",
      label: "Recovery code",
      help: "It is under “My profile” on the phone you joined with. If you do not have it with you, the organiser can give you a new one.",
      submit: "Recover",
    },
    personal: {
      title: "Come in with your personal code",
      lead: "It lets you play under your own name and team.",
      label: "Personal code",
      help: "It has 8 characters. The organiser gives it to you.",
      submit: "Next",
    },
    borrowed: {
      title: "Play on a borrowed phone",
      lead: "You keep your name and your points, and whoever lends it loses nothing.",
      label: "Your personal or recovery code",
      help: "It has 8 characters. If you do not have it with you, the organiser can give you a new one.",
      submit: "Next",
    },
  },
});

interface RecoverDialogProps {
  initialCode: string;
  /** A roster's personal code is a recovery code by another name. */
  personal?: boolean;
  /** On a phone where someone else is playing. */
  borrowed?: boolean;
  onEnter?(admission: Admission): void;
  onClose(): void;
}

export function RecoverDialog(props: RecoverDialogProps) {
  const { initialCode, personal, borrowed, onEnter = enter, onClose } = props;
  const t = useTexts(texts);
  const words = borrowed ? t.borrowed : personal ? t.personal : t.recovery;
  const [code, setCode] = useState(initialCode);
  const [ownCode, setOwnCode] = useState("");
  const [pending, setPending] = useState<Awaited<ReturnType<typeof formForCode>>>();
  const ask = () => formForCode(code, ownCode).then(setPending);
  const { run, busy, problem } = useAction(() =>
    recover(code, ownCode).then(onEnter, (error) =>
      isFormOutdated(error) ? ask() : Promise.reject(error),
    ),
  );
  if (pending) {
    return (
      <Dialog title={t.hello(pending.name)} onClose={onClose}>
        <DetailsForm
          form={pending.form}
          onSubmit={(answers) => recover(code, ownCode, answers).then(onEnter)}
          onOutdated={() => ask().catch(() => setPending(undefined))}
        />
      </Dialog>
    );
  }
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p class="muted">{words.lead}</p>
      <form
        class="stack"
        onSubmit={(submit) => {
          submit.preventDefault();
          run();
        }}
      >
        {!personal && !borrowed && (
          <Field code required label={t.code} value={code} onChange={setCode} />
        )}
        <Field
          code
          required
          label={words.label}
          help={words.help}
          value={ownCode}
          onChange={setOwnCode}
        />
        <Alert>{problem?.detail}</Alert>
        <Button type="submit" size="large" block busy={busy}>
          {words.submit}
        </Button>
      </form>
    </Dialog>
  );
}
