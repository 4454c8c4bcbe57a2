import { useState } from "preact/hooks";
import type { components } from "../api.generated";

export type EntryForm = components["schemas"]["EntryForm"];
export type Answers = components["schemas"]["Answers"];
export type ConsentBox = EntryForm["consents"][number];
export type Answering = ReturnType<typeof useAnswers>;

/** What has been typed into an entry form. It outlasts a change of form; a tick does not. */
export function useAnswers(form: EntryForm | null | undefined) {
  const [fields, setFields] = useState<Record<string, string>>({});
  const [team, setTeam] = useState("");
  const [avatar, setAvatar] = useState("");
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const wording = ({ purpose, version }: ConsentBox) => `${purpose} ${version}`;
  const accepts = (box: ConsentBox) => ticked[wording(box)] ?? false;

  const answers: Answers | null = form
    ? {
        fields: Object.fromEntries(form.fields.map(({ id, label }) => [label, fields[id] ?? ""])),
        team: form.teams.includes(team) ? team : "",
        avatar: form.avatars.includes(avatar) ? avatar : "",
        consents: Object.fromEntries(
          form.consents.map((box) => [
            box.purpose,
            { version: box.version, accepted: accepts(box) },
          ]),
        ),
      }
    : null;
  return {
    answers,
    fields,
    team,
    avatar,
    accepts,
    setTeam,
    setAvatar,
    setField: (id: string, value: string) => setFields((all) => ({ ...all, [id]: value })),
    tick: (box: ConsentBox, on: boolean) => setTicked((all) => ({ ...all, [wording(box)]: on })),
  };
}
