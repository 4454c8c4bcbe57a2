import { fieldErrors, type Problem } from "@web/shell/problem";
import type { components } from "../../api.generated";

export type Schemas = components["schemas"];

/** A refusal's wording for one field, or for any item in it. */
export const errorAt = (problem: Problem | null, field: string) =>
  Object.entries(fieldErrors(problem)).find(([path]) => path.split(".")[0] === field)?.[1];

/** The refusal, unless it is already shown beside one of these fields. */
export const errorBeyond = (problem: Problem | null, ...fields: string[]) =>
  fields.some((field) => errorAt(problem, field)) ? undefined : problem?.detail;
