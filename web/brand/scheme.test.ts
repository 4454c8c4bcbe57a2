import { expect, test } from "vitest";
import { inherit } from "./brand";
import { contrast } from "./colour";
import { poorContrasts, schemeOf } from "./scheme";
import { tokensOf } from "./tokens";

const LEVELS = ["00", "55", "aa", "ff"];
const CUBE = LEVELS.flatMap((r) => LEVELS.flatMap((g) => LEVELS.map((b) => `#${r}${g}${b}`)));
const PRIMARIES = ["#000000", "#ffffff", "#777777", "#ffd23f", "#c2410c"];

test("contrast is WCAG's ratio", () => {
  expect(contrast("#000000", "#ffffff")).toBeCloseTo(21);
  expect(contrast("#ffffff", "#767676")).toBeCloseTo(4.54, 2);
});

test("whatever the background and the primary, all that is derived from them can be read", () => {
  const pairs = [
    ["--text", "--background"],
    ["--text", "--raised"],
    ["--muted", "--background"],
    ["--accent", "--background"],
    ["--on-header", "--header"],
    ["--on-button", "--button"],
    ["--on-primary", "--primary"],
    ["--on-verdict", "--right"],
    ["--on-verdict", "--wrong"],
    ["--paper-text", "--paper-surface-strong"],
    ["--paper-muted", "--paper-surface-strong"],
  ] as const;
  const unreadable = CUBE.flatMap((background) =>
    PRIMARIES.flatMap((primary) => {
      const tokens = tokensOf({ background, primary }, true);
      const poor = pairs.filter(([a, b]) => !(contrast(`${tokens[a]}`, `${tokens[b]}`) >= 4.5));
      return poor.map((pair) => `${pair} with ${primary} on ${background}`);
    }),
  );
  expect(unreadable.slice(0, 5)).toEqual([]);
}, 60_000);

test("a colour that was chosen is kept, with a warning if it cannot be read", () => {
  const scheme = schemeOf({ background: "#ffffff", text: "#dddddd" });

  expect(scheme.text).toBe("#dddddd");
  expect(poorContrasts(scheme)).toMatchObject([{ colour: "text", ground: "background" }]);
  expect(poorContrasts(schemeOf({}))).toEqual([]);
});

test("a palette of two still gives eight different options", () => {
  const tokens = tokensOf({ palette: ["#c2410c", "#0b62d6"] }, true);

  expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map((n) => tokens[`--option-${n}`])).size).toBe(8);
});

test("of a palette's first two colours, the redder says no", () => {
  const [green, orange] = ["#14532d", "#e8590c"];
  const answers = { "--yes": green, "--no": orange };

  expect(tokensOf({ palette: [green, orange] }, true)).toMatchObject(answers);
  expect(tokensOf({ palette: [orange, green] }, true)).toMatchObject(answers);
});

test("an activity inherits what it leaves out, and its choices displace the kit's uploads", () => {
  const kit = { primary: "#111111", font_file: "/own.woff2", sounds: true };

  expect(inherit(kit, { primary: null, font: "Lora", sounds: false })).toEqual({
    primary: "#111111",
    font: "Lora",
    font_file: null,
    sounds: false,
  });
});
