import { expect, test } from "vitest";
import { matchPath } from "./match";

test("a pattern yields its decoded segments, with or without a final slash", () => {
  expect(matchPath("/j/:code", "/j/abc%20234/")).toEqual({ code: "abc 234" });
});

test.each(["/j", "/j/a/b", "/k/a", "/j/%E0%A4%A"])("%s is not the page /j/:code", (path) => {
  expect(matchPath("/j/:code", path)).toBeNull();
});

test("a final star takes any further segments, or none", () => {
  expect(matchPath("/panel/*", "/panel")).toEqual({});
  expect(matchPath("/panel/*", "/panel/events/7/results")).toEqual({});
  expect(matchPath("/panel/*", "/")).toBeNull();
  expect(matchPath("/panel/*", "/panels/events")).toBeNull();
});
