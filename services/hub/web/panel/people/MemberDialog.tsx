import { Alert } from "@web/kit/Alert";
import { Switch } from "@web/kit/choices";
import { Field } from "@web/kit/Field";
import { FormDialog } from "@web/panel/FormDialog";
import type { PanelEvent, Role, StaffSession } from "@web/panel/manifest";
import { holds } from "@web/panel/staff";
import { useAction } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import { useState } from "preact/hooks";
import { errorAt, errorBeyond, type Schemas } from "./api";
import { ROLES, roleTexts } from "./roles";

const texts = defineTexts({
  es: {
    invite: "Invitar al equipo",
    change: "Cambiar permisos",
    getLink: "Crear invitación",
    save: "Guardar",
    email: "Correo",
    role: "Rol",
    limit: "Solo algunos eventos",
    events: "Eventos que puede ver",
    signsOut: (email: string) => `${email} tendrá que volver a iniciar sesión.`,
    endsLink: (email: string) => `${email} necesitará un enlace nuevo: el actual dejará de servir.`,
  },
  en: {
    invite: "Invite to the team",
    change: "Change rights",
    getLink: "Create invitation",
    save: "Save",
    email: "E-mail",
    role: "Role",
    limit: "Only some events",
    events: "Events they can see",
    signsOut: (email: string) => `${email} will have to sign in again.`,
    endsLink: (email: string) => `${email} will need a new link: the current one stops working.`,
  },
});

interface MemberDialogProps {
  staff: StaffSession;
  events: readonly PanelEvent[];
  /** Without one, this invites somebody new. */
  member?: Schemas["Member"];
  onSave(rights: Schemas["Rights"], email: string): Promise<unknown>;
  onClose(): void;
}

export function MemberDialog({ staff, events, member, onSave, onClose }: MemberDialogProps) {
  const t = useTexts(texts);
  const roles = useTexts(roleTexts);
  const [email, setEmail] = useState("");
  const [role, setRole] = useState<Role>(member?.role ?? "editor");
  const [limited, setLimited] = useState(Boolean(member?.event_ids));
  const [chosen, setChosen] = useState(member?.event_ids ?? []);
  const limitable = role !== "superadmin" && (limited || events.length > 0);
  const { run, busy, problem } = useAction(() => {
    const stillThere = events.map(({ id }) => id).filter((id) => chosen.includes(id));
    return onSave({ role, event_ids: limitable && limited ? stillThere : null }, email);
  });
  const toggle = (id: string) =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);

  return (
    <FormDialog
      title={member ? t.change : t.invite}
      action={member ? t.save : t.getLink}
      busy={busy}
      onSubmit={run}
      onClose={onClose}
    >
      {member ? (
        <p class="muted">{(member.has_password ? t.signsOut : t.endsLink)(member.email)}</p>
      ) : (
        <Field
          type="email"
          autocomplete="off"
          label={t.email}
          error={errorAt(problem, "email")}
          value={email}
          onChange={setEmail}
        />
      )}
      <fieldset class="field">
        <legend class="field-label">{t.role}</legend>
        <div class="people-choices">
          {ROLES.filter((each) => holds(staff, each)).map((each) => (
            <label key={each} data-chosen={each === role}>
              <input
                type="radio"
                name="role"
                checked={each === role}
                onChange={() => setRole(each)}
              />
              <span>
                <span class="people-name">{roles[each].name}</span>
                <span class="people-note">{roles[each].rights}</span>
              </span>
            </label>
          ))}
        </div>
      </fieldset>
      {limitable && <Switch label={t.limit} value={limited} onChange={setLimited} />}
      {limitable && limited && (
        <fieldset class="field">
          <legend class="visually-hidden">{t.events}</legend>
          <div class="people-choices" data-scrolls>
            {events.map(({ id, name }) => (
              <label key={id} data-chosen={chosen.includes(id)}>
                <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />
                {name}
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <Alert>{errorBeyond(problem, "email")}</Alert>
    </FormDialog>
  );
}
