/** An entry form while it is edited: its lists are still lines of text. */

import { randomKey } from "@web/shell/session";
import type { EntryForm } from "../../entry/useAnswers";
import type { Schemas } from "../people/api";

export const PURPOSES = ["terms", "marketing"] as const;
export const KINDS = ["text", "email", "phone", "choice"] as const;

export type Purpose = (typeof PURPOSES)[number];
export type Kind = (typeof KINDS)[number];

export interface FieldDraft {
  id: string;
  label: string;
  kind: Kind;
  required: boolean;
  options: string;
}

export interface Wording {
  text: string;
  link: string;
}

export interface Draft extends Record<Purpose, Wording | null> {
  version: number;
  fields: FieldDraft[];
  /** The ID of the field that identifies a person, or none. */
  identity: string;
  teams: string | null;
  avatars: boolean;
}

const lines = (text: string | null) => (text ?? "").split("\n").flatMap((one) => one.trim() || []);

export const mayIdentify = (field: FieldDraft) => field.kind !== "choice";

export function newField(label: string, kind: Kind): FieldDraft {
  return { id: randomKey(), label, kind, required: kind === "email", options: "" };
}

export function draftOf(saved: Schemas["SavedForm"]): Draft {
  const wording = (purpose: Purpose) => {
    const box = saved.consents.find((one) => one.purpose === purpose);
    return box ? { text: box.text, link: box.link ?? "" } : null;
  };
  return {
    version: saved.version,
    fields: saved.fields.map(({ id, label, kind, required, options }) => ({
      ...{ id, label, kind, required },
      options: options.join("\n"),
    })),
    identity: saved.fields.find((field) => field.identity)?.id ?? "",
    teams: saved.teams.length > 0 ? saved.teams.join("\n") : null,
    avatars: saved.avatars.length > 0,
    terms: wording("terms"),
    marketing: wording("marketing"),
  };
}

function fieldsOf(draft: Draft) {
  return draft.fields.map((field) => {
    const identity = field.id === draft.identity && mayIdentify(field);
    const options = field.kind === "choice" ? lines(field.options) : [];
    return { ...field, options, identity, required: field.required || identity };
  });
}

export function bodyOf(draft: Draft): Schemas["FormDraft"] {
  const consent = (box: Wording | null) => box && { text: box.text, link: box.link.trim() || null };
  return {
    version: draft.version,
    fields: fieldsOf(draft),
    teams: lines(draft.teams),
    avatars: draft.avatars,
    terms: consent(draft.terms),
    marketing: consent(draft.marketing),
  };
}

/** The form as people would see it, if the draft were saved. */
export function formOf(draft: Draft, avatars: string[]): EntryForm {
  return {
    fields: fieldsOf(draft),
    teams: lines(draft.teams),
    avatars: draft.avatars ? avatars : [],
    consents: PURPOSES.flatMap((purpose) => {
      const box = draft[purpose];
      const link = box && /^https?:\/\//i.test(box.link) ? box.link : null;
      return box ? { purpose, version: 0, text: box.text, link } : [];
    }),
  };
}
