import { Alert } from "@web/kit/Alert";
import { CopyButton } from "@web/kit/CopyButton";
import { Dialog } from "@web/kit/Dialog";
import { Field } from "@web/kit/Field";
import { FormDialog } from "@web/panel/FormDialog";
import { hub, ofEvent } from "@web/panel/hub";
import type { EventTabProps } from "@web/panel/manifest";
import { dataOf } from "@web/shell/api";
import { fieldErrors } from "@web/shell/problem";
import { useAction, useLoad } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import { useId, useState } from "preact/hooks";
import { errorBeyond, type Schemas } from "./api";
import { Consents } from "./Consents";
import { PERSON, type Person, typedName } from "./ParticipantRow";
import { Pending } from "./parts";

const texts = defineTexts({
  es: {
    save: "Guardar",
    team: "Equipo",
    id: "ID",
    code: "Código personal",
    copy: "Copiar el enlace personal",
  },
  en: {
    save: "Save",
    team: "Team",
    id: "ID",
    code: "Personal code",
    copy: "Copy the personal link",
  },
});

interface PersonDialogProps extends Pick<EventTabProps, "staff" | "event"> {
  person: Person;
  onClose(): void;
}

/** One person's team, private fields and consents. */
export function PersonDialog(props: PersonDialogProps) {
  const { staff, event, person, onClose } = props;
  const params = { path: { event_id: event.id, participant_id: person.id } };
  const { data, problem, reload } = useLoad(
    () =>
      Promise.all([
        dataOf(hub(staff).GET(PERSON, { params })),
        dataOf(hub(staff).GET("/api/v1/hub/events/{event_id}/entry-form", ofEvent(event.id))),
      ]),
    [person.id],
  );
  if (data) return <Details {...props} details={data[0]} form={data[1]} />;
  return (
    <Dialog title={typedName(person)} onClose={onClose}>
      <Pending problem={problem} reload={reload} />
    </Dialog>
  );
}

function Details(
  props: PersonDialogProps & { details: Schemas["ParticipantDetails"]; form: Schemas["SavedForm"] },
) {
  const { staff, event, details, form, onClose } = props;
  const t = useTexts(texts);
  const teams = useId();
  const [team, setTeam] = useState<string>();
  const [edited, setEdited] = useState(new Map<string, string>());
  const stored = new Map(Object.entries(details.fields));
  const labels = new Set([...form.fields.map(({ label }) => label), ...stored.keys()]);
  const { run, busy, problem } = useAction(async () => {
    const params = { path: { event_id: event.id, participant_id: details.id } };
    await hub(staff).PATCH(PERSON, { params, body: { team, fields: Object.fromEntries(edited) } });
    onClose();
  });
  const errors = fieldErrors(problem);
  return (
    <FormDialog
      title={typedName(details)}
      action={t.save}
      busy={busy}
      onSubmit={run}
      onClose={onClose}
    >
      {(details.external_id || details.link) && (
        <div class="people-facts">
          {details.external_id && (
            <p>
              <span class="people-note">{t.id}</span> <b>{details.external_id}</b>
            </p>
          )}
          {details.recovery_code && (
            <p>
              <span class="people-note">{t.code}</span> <b>{details.recovery_code}</b>
            </p>
          )}
          {details.link && <CopyButton size="small" label={t.copy} text={details.link} />}
        </div>
      )}
      <Field
        label={t.team}
        error={errors.team}
        value={team ?? details.team ?? ""}
        onChange={setTeam}
        list={teams}
        autocomplete="off"
      />
      <datalist id={teams}>
        {form.teams.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {[...labels].map((label) => (
        <Field
          key={label}
          label={label}
          error={errors[`fields.${label}`]}
          value={edited.get(label) ?? stored.get(label) ?? ""}
          onChange={(value) => setEdited(new Map(edited).set(label, value))}
          maxLength={500}
          autocomplete="off"
          dir="auto"
        />
      ))}
      <Consents {...{ staff, event, details }} />
      <Alert>{errorBeyond(problem, "team")}</Alert>
    </FormDialog>
  );
}
