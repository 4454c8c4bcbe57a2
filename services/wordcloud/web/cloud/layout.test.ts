import { describe, expect, test } from "vitest";
import { fieldOf, type Layout } from "./field";
import { type Arrangement, arrange } from "./layout";
import { linesOf } from "./lettering";
import type { Measured } from "./sizes";

const PHONE = { width: 288, height: 290, smallest: 13 };
const STAGE = { width: 1780, height: 740, smallest: 27 };
const LAYOUTS: Layout[] = ["horizontal", "random", "circular", "shape"];
const solid = Uint8Array.from({ length: 10_000 }, (_, at) =>
  Number(Math.abs((at % 100) - 50) < at / 200),
);
const TRIANGLE = { width: 100, height: 100, solid };

const crowd = (size: number): Measured[] =>
  Array.from({ length: size }, (_, at) => ({
    id: `word-${at}`,
    count: Math.ceil(90 / (at + 1)),
    width: 2 + ((at * 7 + 9) % 11) / 2,
    height: at % 3 ? 0.75 : 0.95,
  }));

function moved(before: Arrangement, after: Arrangement): number {
  return [...before.placed].filter(([id, was]) => {
    const now = after.placed.get(id);
    return !now || Math.hypot(now.x - was.x, now.y - was.y) > after.field.smallest;
  }).length;
}

function faults(words: Measured[], { placed, field }: Arrangement): string[] {
  const found = new Set<string>();
  const taken = new Set<number>();
  let larger = Infinity;
  for (const [rank, word] of words.entries()) {
    const at = placed.get(word.id);
    if (!at && rank === 0) found.add("no top word");
    if (!at) continue;
    if (at.size < field.smallest) found.add("unreadable");
    if (at.size > larger && word.count < (words[rank - 1]?.count ?? 0)) found.add("out of order");
    larger = at.size;
    for (let y = at.box.y; y < at.box.y + at.box.height; y++) {
      for (let x = at.box.x; x < at.box.x + at.box.width; x++) {
        const cell = y * field.grid.columns + x;
        if ((field.grid.runs[cell] ?? -1) < 0) found.add("outside");
        if (taken.has(cell)) found.add("overlap");
        taken.add(cell);
      }
    }
  }
  return [...found];
}

describe.each(LAYOUTS)("a %s cloud", (layout) => {
  test.each([PHONE, STAGE])(
    "stays sound as it grows to 300 words at $width px",
    (room) => {
      const field = fieldOf(layout, room, TRIANGLE);
      let last: Arrangement | undefined;
      for (const size of [1, 2, 5, 20, 21, 80, 300]) {
        last = arrange(crowd(size), field, last);
        expect(faults(crowd(size), last)).toEqual([]);
        expect(last.field).toBe(field);
      }
    },
    60_000,
  );

  test("makes room on a full phone for the reader's own rare words", () => {
    const field = fieldOf(layout, PHONE, TRIANGLE);
    const own = ["a", "b", "c"].map((id) => ({ id, count: 1, width: 5, height: 0.9, own: true }));
    const words = [...crowd(80), ...own];
    const full = arrange(crowd(80), field);
    const made = arrange(words, field, full);

    expect(full.placed.size).toBeLessThan(80);
    expect(own.filter(({ id }) => made.placed.has(id))).toEqual(own);
    expect(faults(words, made)).toEqual([]);
  }, 60_000);

  test("is not reshuffled by an entry", () => {
    const field = fieldOf(layout, STAGE, TRIANGLE);
    let words = crowd(60);
    let last = arrange(words, field);
    let share = 0;
    for (let entry = 0; entry < 20; entry++) {
      const fresh = { id: `new-${entry}`, count: 1, width: 4, height: 0.8 };
      words =
        entry % 2
          ? [...words, fresh]
          : words.map((word, at) => (at === entry ? { ...word, count: word.count + 1 } : word));
      const next = arrange(words, field, last);
      share += moved(last, next) / last.placed.size / 20;
      last = next;
    }
    expect(share).toBeLessThan(0.1);
  }, 60_000);
});

test("a shape too thin for the top word gives way", () => {
  const needle = { width: 1, height: 100, solid: new Uint8Array(100).fill(1) };
  expect(arrange(crowd(3), fieldOf("shape", PHONE, needle)).placed.size).toBe(3);
});

test("one rare word that fits nowhere does not flatten the rest", () => {
  const words = [...crowd(3), { id: "wide", count: 1, width: 30, height: 1 }];
  expect(arrange(words, fieldOf("horizontal", PHONE)).top).toBeGreaterThan(2 * PHONE.smallest);
});

test.each([
  ["servicio al cliente", ["servicio al cliente"]],
  ["trabajo en equipo con los demás", ["trabajo en equipo ", "con los demás"]],
  ["🇨🇴".repeat(9), ["🇨🇴".repeat(5), "🇨🇴".repeat(4)]],
])("%s wraps evenly, and no character is split", (text, lines) => {
  expect(linesOf(text, (part) => part.length / 2)).toEqual(lines);
});
