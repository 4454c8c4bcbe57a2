import { expect, test } from "vitest";
import { wrapped } from "./values";

test("a label breaks between words", () => {
  expect(wrapped("¿Cuál es la capital\nde Perú?", 12, 3)).toEqual([
    "¿Cuál es la",
    "capital de",
    "Perú?",
  ]);
});

test("a word longer than a line is split, and an emoji never is", () => {
  expect(wrapped("🎉🎉🎉🎉🎉", 3, 3)).toEqual(["🎉🎉🎉", "🎉🎉"]);
});

test("what does not fit ends in an ellipsis", () => {
  expect(wrapped("uno dos tres cuatro", 4, 2)).toEqual(["uno", "dos…"]);
});
