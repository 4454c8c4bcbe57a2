import type { Brand } from "@web/brand/brand";
import type { FieldSchema } from "@web/panel/manifest";

export type Part = keyof Brand;

/** What each group of a brand's fields works with. */
export interface Parts {
  /** Only what is set here. */
  own: Brand;
  /** With what it inherits. */
  shown: Brand;
  set(changes: Brand): void;
  schema(part: Part): FieldSchema;
  words(part: Part): { label: string; help?: string; error?: string | undefined };
  choices<Value extends string>(part: Part): { value: Value; label: string }[];
}
