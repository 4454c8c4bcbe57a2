import { expect, test } from "vitest";
import { address } from "./api";

test("what a person typed stays inside its segment of the path", () => {
  expect(address("/codes/{code}/form", { path: { code: "a/b?ñ" } })).toBe(
    "/codes/a%2Fb%3F%C3%B1/form",
  );
});

test("a query repeats lists, keeps zero and false, and leaves out what is missing", () => {
  const query = { tag: ["a", "b&c"], offset: 0, own: false, day: null, team: undefined };

  expect(address("/rows", { query })).toBe("/rows?tag=a&tag=b%26c&offset=0&own=false");
  expect(address("/rows", { query: { day: null } })).toBe("/rows");
});
