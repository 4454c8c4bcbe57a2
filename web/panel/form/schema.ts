/** Reading a settings schema: its references, and the form that `x-form` describes. */

import type { Language, Texts } from "../../shell/texts";
import type { FieldSchema } from "../manifest";

export type Values = Record<string, unknown>;
export type Errors = Record<string, string>;

export interface Section {
  order: number;
  title: Texts<string>;
  folded: boolean;
}

interface Hints {
  label?: Texts<string>;
  help?: Texts<string>;
  section?: Section;
  choices?: Record<string, Texts<string>>;
  when?: { field: string; values: unknown[] };
  widget?: string;
}

const OTHER: Section = {
  order: 1000,
  title: { es: "Más ajustes", en: "More settings" },
  folded: true,
};

export const hintsOf = (schema: FieldSchema) => (schema["x-form"] ?? {}) as Hints;

export const labelOf = (schema: FieldSchema, language: Language) =>
  hintsOf(schema).label?.[language] ?? String(schema.title ?? "");

export const isValues = (value: unknown): value is Values =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function merge(inner: FieldSchema, outer: FieldSchema): FieldSchema {
  return { ...inner, ...outer, "x-form": { ...hintsOf(inner), ...hintsOf(outer) } };
}

/** Inline every `$ref`, and turn "this or null" into this with `nullable: true`. */
export function resolveSchema(root: FieldSchema): FieldSchema {
  const definitions = (root.$defs ?? {}) as Record<string, FieldSchema>;

  function resolve(schema: FieldSchema, within: readonly string[]): FieldSchema {
    const { $ref, $defs: _, anyOf, oneOf, properties, items, ...own } = schema;
    const each = (members: unknown) => (members as FieldSchema[]).map((m) => resolve(m, within));
    const result: FieldSchema = own;
    if (items) result.items = resolve(items, within);
    if (oneOf) result.oneOf = each(oneOf);
    if (properties) {
      const fields = Object.entries(properties).map(([name, one]) => [name, resolve(one, within)]);
      result.properties = Object.fromEntries(fields);
    }
    if (typeof $ref === "string" && !within.includes($ref)) {
      const target = definitions[$ref.replace("#/$defs/", "")] ?? {};
      return merge(resolve(target, [...within, $ref]), result);
    }
    if (!anyOf) return result;
    const members = each(anyOf);
    const [first = {}, ...others] = members.filter(({ type }) => type !== "null");
    result.nullable = members.some(({ type }) => type === "null");
    return others.length ? { ...result, anyOf: [first, ...others] } : merge(first, result);
  }
  return resolve(root, []);
}

/** What a newly added item holds. */
export function blankOf(schema: FieldSchema): unknown {
  if (schema.default !== undefined) return schema.default;
  if (schema.nullable) return null;
  if (schema.const !== undefined) return schema.const;
  if (Array.isArray(schema.enum)) return schema.enum[0];
  if (schema.type === "array") return [];
  if (schema.type === "boolean") return false;
  if (schema.type === "integer" || schema.type === "number") return schema.minimum ?? 0;
  if (schema.type !== "object") return "";
  const required = (schema.required ?? []) as string[];
  return Object.fromEntries(
    Object.entries(schema.properties ?? {})
      .filter(([name, field]) => required.includes(name) || field.default !== undefined)
      .map(([name, field]) => [name, blankOf(field)]),
  );
}

/** The errors at or below one field, by their path from it. */
export function errorsUnder(errors: Errors, step: string | number): Errors {
  const prefix = `${step}.`;
  return Object.fromEntries(
    Object.entries(errors)
      .filter(([path]) => `${path}.`.startsWith(prefix))
      .map(([path, message]) => [path.slice(prefix.length), message]),
  );
}

/** An object's fields that apply now. One at fault always shows, or it could not be mended. */
export function shownFields(schema: FieldSchema, value: Values, errors: Errors) {
  const fields = schema.properties ?? {};
  return Object.entries(fields).filter(([name, field]) => {
    if (field.const !== undefined) return false;
    const { when } = hintsOf(field);
    if (!when || Object.keys(errorsUnder(errors, name)).length) return true;
    const sibling = when.field in value ? value[when.field] : fields[when.field]?.default;
    return when.values.includes(sibling);
  });
}

export function sectionsOf(fields: [string, FieldSchema][]) {
  const sections = new Map<string, Section & { names: string[] }>();
  for (const [name, field] of fields) {
    const section = hintsOf(field).section ?? OTHER;
    const names = sections.get(section.title.en)?.names ?? [];
    sections.set(section.title.en, { ...section, names: [...names, name] });
  }
  return [...sections.values()].sort((a, b) => a.order - b.order);
}

/** A dotted path in the form's own words, as far as they go: "Questions › 3". */
export function describePath(schema: FieldSchema, path: string, language: Language): string {
  const words: string[] = [];
  let at: FieldSchema | undefined = schema;
  for (const step of path.split(".")) {
    const listed: boolean = Boolean(at.items) && /^\d+$/.test(step);
    at = listed ? at.items : at.properties?.[step];
    if (!at) break;
    words.push(listed ? String(Number(step) + 1) : labelOf(at, language));
  }
  return words.join(" › ");
}
