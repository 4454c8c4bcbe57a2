import { expect, test } from "vitest";
import { readingsOf, writeNumber } from "./numerals";

test.each([
  ["3,14", 3.14],
  ["3.14", 3.14],
  [" -0,125 ", -0.125],
  [",5", 0.5],
  ["1234.567", 1234.567],
  ["1.234.567", 1234567],
  ["1.234,5", 1234.5],
  ["1,234.5", 1234.5],
  ["1 234", 1234],
  ["12.", 12],
])("%s has one reading", (text, value) => {
  expect(readingsOf(text)).toEqual([value]);
});

test.each(["1.234", "1,234"])("%s is read both ways", (text) => {
  expect(readingsOf(text)).toEqual([1234, 1.234]);
});

test.each(["", "-", ".", "doce", "1.2.3", "1 2", "1e5", "9".repeat(17)])(
  "%j is no number",
  (text) => {
    expect(readingsOf(text)).toEqual([]);
  },
);

test("a number is written with no mark but the decimal one", () => {
  expect(writeNumber(1234567.25, "es")).toBe("1\u00a0234\u00a0567,25");
  expect(writeNumber(0.0000001, "en")).toBe("0.0000001");
});
