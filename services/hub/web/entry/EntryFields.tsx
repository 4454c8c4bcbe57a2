import { Select } from "@web/kit/choices";
import { Field, FieldNote } from "@web/kit/Field";
import { currentKiosk } from "@web/shell/kiosk";
import { fieldErrors, type Problem } from "@web/shell/problem";
import { defineTexts, useTexts } from "@web/shell/texts";
import { useId, useMemo } from "preact/hooks";
import type { Answering, Answers, ConsentBox, EntryForm } from "./useAnswers";
import "./EntryFields.css";

const texts = defineTexts({
  es: {
    optional: (label: string) => `${label} (opcional)`,
    choose: "Elige…",
    team: "Equipo",
    avatar: "Avatar",
    read: "Leer el documento",
  },
  en: {
    optional: (label: string) => `${label} (optional)`,
    choose: "Choose…",
    team: "Team",
    avatar: "Avatar",
    read: "Read the document",
  },
});

const KEYBOARDS = {
  text: { inputMode: "text", autocomplete: "off" },
  email: { inputMode: "email", autocomplete: "email", autocapitalize: "none", spellcheck: false },
  phone: { inputMode: "tel", autocomplete: "tel" },
} as const;

/** So that a shared tablet suggests nothing of one visitor to the next. */
export const UNREMEMBERED = { autocomplete: "off", spellcheck: false } as const;

/** Whether the refusal is shown beside the fields, and needs no alert of its own. */
export const isAboutAnswers = (problem: Problem | null) =>
  Boolean(problem?.field?.startsWith("answers."));

/** By the path under which the server names its fault. */
const byPath = (answers: Answers | null): Record<string, unknown> => ({
  ...Object.fromEntries(
    Object.entries(answers?.fields ?? {}).map(([label, value]) => [
      `answers.fields.${label}`,
      value,
    ]),
  ),
  "answers.team": answers?.team,
  "answers.avatar": answers?.avatar,
  "answers.consents.terms": answers?.consents?.terms?.accepted,
});

/** A message goes as soon as the answer that it was about is changed. */
function useStandingErrors(problem: Problem | null, answers: Answers | null) {
  const now = byPath(answers);
  const refused = useMemo(() => now, [problem]);
  return Object.fromEntries(
    Object.entries(fieldErrors(problem)).filter(([path]) => now[path] === refused[path]),
  );
}

interface EntryFieldsProps {
  form: EntryForm;
  answering: Answering;
  problem: Problem | null;
}

export function EntryFields({ form, answering, problem }: EntryFieldsProps) {
  const t = useTexts(texts);
  const group = useId();
  const errors = useStandingErrors(problem, answering.answers);
  const choices = (options: readonly string[]) => [
    { value: "", label: t.choose },
    ...options.map((value) => ({ value, label: value })),
  ];
  return (
    <>
      {form.fields.map(({ id, label, kind, required, options }) => {
        const shared = {
          label: required ? label : t.optional(label),
          error: errors[`answers.fields.${label}`],
          value: answering.fields[id] ?? "",
          onChange: (value: string) => answering.setField(id, value),
        };
        return kind === "choice" ? (
          <Select key={id} {...shared} options={choices(options)} />
        ) : (
          <Field
            key={id}
            {...shared}
            {...KEYBOARDS[kind]}
            {...(currentKiosk() && UNREMEMBERED)}
            aria-required={required}
            maxLength={500}
            dir="auto"
          />
        );
      })}
      {form.teams.length > 0 && (
        <Select
          label={t.team}
          error={errors["answers.team"]}
          value={answering.team}
          options={choices(form.teams)}
          onChange={(team) => answering.setTeam(team)}
        />
      )}
      {form.avatars.length > 0 && (
        <fieldset class="field">
          <legend class="field-label">{t.optional(t.avatar)}</legend>
          <div class="entry-avatars">
            {form.avatars.map((emoji) => (
              <label key={emoji}>
                <input
                  type="radio"
                  name={group}
                  checked={answering.avatar === emoji}
                  onChange={() => answering.setAvatar(emoji)}
                />
                <span>{emoji}</span>
              </label>
            ))}
          </div>
          <FieldNote error={errors["answers.avatar"]} />
        </fieldset>
      )}
      {form.consents.map((box) => (
        <Consent
          key={box.purpose}
          box={box}
          answering={answering}
          error={errors[`answers.consents.${box.purpose}`]}
        />
      ))}
    </>
  );
}

function Consent(props: { box: ConsentBox; answering: Answering; error: string | undefined }) {
  const { box, answering, error } = props;
  const t = useTexts(texts);
  const note = useId();
  return (
    <div class="entry-consent">
      <label>
        <input
          type="checkbox"
          checked={answering.accepts(box)}
          aria-invalid={Boolean(error)}
          aria-describedby={error ? note : undefined}
          onChange={(change) => answering.tick(box, change.currentTarget.checked)}
        />
        <span dir="auto">{box.purpose === "terms" ? box.text : t.optional(box.text)}</span>
      </label>
      {box.link &&
        // A new tab would take the visitor, and those after them, out of the kiosk.
        (currentKiosk() ? (
          <p class="field-help">{box.link}</p>
        ) : (
          <a href={box.link} target="_blank" rel="noopener noreferrer">
            {t.read}
          </a>
        ))}
      <FieldNote id={note} error={error} />
    </div>
  );
}
