import { expect, test } from "vitest";
import { facesOf } from "./packs";

const files = (...names: string[]) => names.map((name) => ({ link: name, name: `${name}.png` }));

test("related images are paired in order of name, and an odd one with itself", () => {
  const faces = facesOf(files("10a", "2b", "2a"), "related", []);
  expect(faces.map(({ image, partner }) => [image, partner])).toEqual([
    ["2a", "2b"],
    ["10a", undefined],
  ]);
});

test("an image already in the deck is not added again", () => {
  const faces = facesOf(files("sun", "moon", "red_star"), "identical", [
    { image: "sun", partner: "moon" },
  ]);
  expect(faces).toEqual([{ image: "red_star", name: "red star" }]);
});
