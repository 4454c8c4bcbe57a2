import { Switch } from "@web/kit/choices";
import { type Controlled, Field } from "@web/kit/Field";
import { defineTexts, useTexts } from "@web/shell/texts";
import { useState } from "preact/hooks";

const texts = defineTexts({
  es: {
    label: "Contraseña nueva",
    help: "Al menos 10 caracteres.",
    show: "Mostrar lo que escribo",
  },
  en: { label: "New password", help: "At least 10 characters.", show: "Show what I type" },
});

type NewPasswordProps = Omit<Controlled<string>, "label"> & { email: string };

export function NewPassword({ email, ...field }: NewPasswordProps) {
  const t = useTexts(texts);
  const [shown, setShown] = useState(false);
  return (
    <>
      {/* Tells a password manager which account this is for. */}
      <input hidden readOnly autocomplete="username" value={email} />
      <Field
        type={shown ? "text" : "password"}
        autocomplete="new-password"
        label={t.label}
        help={t.help}
        {...field}
      />
      <Switch label={t.show} value={shown} onChange={setShown} />
    </>
  );
}
