import { expect, test } from "vitest";
import { blankOf, describePath, errorsUnder, resolveSchema, shownFields } from "./schema";

const named = (en: string, more = {}) => ({ "x-form": { label: { es: en, en }, ...more } });

const schema = resolveSchema({
  $defs: {
    Prize: {
      type: "object",
      required: ["name"],
      properties: {
        name: { type: "string", ...named("Name") },
        stock: { type: "integer", default: 5 },
      },
    },
  },
  properties: {
    mode: { enum: ["free", "timed"], default: "free" },
    seconds: {
      type: "integer",
      ...named("Seconds", { when: { field: "mode", values: ["timed"] } }),
    },
    logo: {
      anyOf: [{ type: "string", "x-form": { widget: "image" } }, { type: "null" }],
      ...named("Logo"),
    },
    prizes: { type: "array", items: { $ref: "#/$defs/Prize" }, ...named("Prizes") },
  },
});

test("an optional field has its member's type and widget, and its own label", () => {
  expect(schema.properties?.logo).toEqual({
    type: "string",
    nullable: true,
    ...named("Logo", { widget: "image" }),
  });
});

test("a new item has its defaults, and blanks for what is required", () => {
  expect(blankOf(schema.properties?.prizes?.items ?? {})).toEqual({ name: "", stock: 5 });
});

test("a dependent field shows when its sibling says so, or when it is at fault", () => {
  const shows = (value = {}, errors = {}) =>
    shownFields(schema, value, errors).some(([name]) => name === "seconds");
  expect([shows(), shows({ mode: "timed" }), shows({}, { seconds: "Too few" })]).toEqual([
    false,
    true,
    true,
  ]);
});

test("item 1 does not get item 10's errors", () => {
  expect(errorsUnder({ "1": "a", "1.name": "b", "10.name": "c" }, 1)).toEqual({
    "": "a",
    name: "b",
  });
});

test("a path is told in labels, counting from one", () => {
  expect(describePath(schema, "prizes.2.name", "en")).toBe("Prizes › 3 › Name");
  expect(describePath(schema, "unknown.2", "en")).toBe("");
});
