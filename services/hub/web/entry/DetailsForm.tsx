import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Field } from "@web/kit/Field";
import { currentKiosk } from "@web/shell/kiosk";
import { fieldErrors } from "@web/shell/problem";
import { useAction } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import { useEffect, useRef, useState } from "preact/hooks";
import { isFormOutdated } from "../joining";
import { EntryFields, isAboutAnswers, UNREMEMBERED } from "./EntryFields";
import { type Answers, type EntryForm, useAnswers } from "./useAnswers";

const texts = defineTexts({
  es: { name: "Nombre", prompt: "¿Cómo te llamas?", go: "Continuar" },
  en: { name: "Name", prompt: "What should we call you?", go: "Continue" },
});

interface DetailsFormProps {
  form: EntryForm | null;
  /** With one, even empty, the name is asked too. */
  initialName?: string;
  onSubmit(answers: Answers | null, name: string): Promise<unknown>;
  /** Staff have changed the form: fetch it again. */
  onOutdated(): unknown;
}

/** An event's entry form, with its button and its refusals. */
export function DetailsForm({ form, initialName, onSubmit, onOutdated }: DetailsFormProps) {
  const t = useTexts(texts);
  const [name, setName] = useState(initialName ?? "");
  const answering = useAnswers(form);
  const element = useRef<HTMLFormElement>(null);
  const { run, busy, problem } = useAction(() => onSubmit(answering.answers, name.trim()));
  useEffect(() => {
    element.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    if (isFormOutdated(problem)) onOutdated();
  }, [problem]);

  const nameError = initialName === undefined ? undefined : fieldErrors(problem).name;
  return (
    <form
      ref={element}
      class="stack entry-form"
      autocomplete={currentKiosk() ? "off" : "on"}
      noValidate
      onSubmit={(submit) => {
        submit.preventDefault();
        run();
      }}
    >
      {initialName !== undefined && (
        <Field
          label={t.name}
          value={name}
          onChange={setName}
          error={nameError}
          placeholder={t.prompt}
          autocomplete="name"
          {...(currentKiosk() && UNREMEMBERED)}
          dir="auto"
        />
      )}
      {form && <EntryFields form={form} answering={answering} problem={problem} />}
      <Alert>{!nameError && !isAboutAnswers(problem) && problem?.detail}</Alert>
      <Button type="submit" size="large" block busy={busy}>
        {t.go}
      </Button>
    </form>
  );
}
