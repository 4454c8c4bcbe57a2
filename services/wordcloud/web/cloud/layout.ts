/**
 * Place words so that each stays where it was, unless a larger one needs the room.
 *
 * d3-cloud draws every layout from nothing: it can neither keep a word's place nor fill a shape.
 */

import { type Field, fieldOf } from "./field";
import { type Box, copyOf, nearest, occupy } from "./grid";
import { crowding, footprint, ladder, type Measured, sizesOf } from "./sizes";

export interface Placed {
  /** Of its centre, in pixels. */
  x: number;
  y: number;
  size: number;
  turned: boolean;
  box: Box;
}

export interface Arrangement {
  field: Field;
  top: number;
  /** How full the field was when `top` was chosen. */
  crowded: number;
  placed: ReadonlyMap<string, Placed>;
  /** Each word's size when the cloud last closed up, or when it arrived. */
  settled: ReadonlyMap<string, number>;
}

const ROOMY = 0.56;
const THINNED = 0.75;
const MOST_DRIFT = 0.4;

/** From 0 to 1, and the same on every screen. */
function chance(id: string, salt: number): number {
  let hash = salt;
  for (const letter of id) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1) >>> 7;
  return (hash % 1000) / 1000;
}

function turns(word: Measured, rank: number, field: Field, was: Placed | undefined): boolean {
  if (field.layout === "horizontal" || rank === 0) return false;
  const share = field.layout === "random" ? 0.36 : 0.18;
  return was ? was.turned : rank > 2 && word.width < 6.5 && chance(word.id, 1) < share;
}

function origin(word: Measured, rank: number, field: Field, was: Placed | undefined, pull: number) {
  const { x, y } = field.centre;
  if (was) {
    const kept = rank === 0 && pull ? 0 : 1 - pull;
    const { box } = was;
    return {
      x: x + (box.x + box.width / 2 - x) * kept,
      y: y + (box.y + box.height / 2 - y) * kept,
    };
  }
  // Even a tidy layout starts words a little apart, or they would stack in one column.
  const scatter = rank === 0 ? 0 : field.layout === "random" ? 1.1 : 0.25;
  const stray = (salt: number) => 1 + (chance(word.id, salt) - 0.5) * scatter;
  return { x: x * stray(2), y: y * stray(3) };
}

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Null if a large word finds no room, unless `final`: then it shrinks, and all after it. */
function pack(
  words: readonly Measured[],
  top: number,
  field: Field,
  before: ReadonlyMap<string, Placed>,
  { pull, final }: { pull: number; final: boolean },
): Map<string, Placed> | null {
  const placed = new Map<string, Placed>();
  const sizes = sizesOf(words, top, field);
  const free = copyOf(field.grid);
  // Also without the places of words yet to come, so that a move does not set off others.
  const unclaimed = copyOf(field.grid);
  for (const { id } of pull ? [] : words) {
    const was = before.get(id);
    if (was) occupy(unclaimed, was.box);
  }

  const tooLarge: Box[] = [];

  function find(word: Measured, rank: number, size: number, turned: boolean): Box | null {
    const flat = footprint(word, size, field);
    const [width, height] = turned ? [flat.height, flat.width] : [flat.width, flat.height];
    if (tooLarge.some((box) => box.width <= width && box.height <= height)) return null;
    const was = before.get(word.id);
    const from = origin(word, rank, field, was, pull);
    const [x, y] = [Math.round(from.x - width / 2), Math.round(from.y - height / 2)];
    const wanted = { x, y, width, height };
    const { across } = field;
    const found =
      (was && nearest(free, wanted, 1, size > 1.5 * field.smallest ? flat.height / 3 : 2)) ||
      (rank > 0 && !pull && nearest(unclaimed, wanted, across)) ||
      nearest(free, wanted, across);
    if (!found) tooLarge.push(wanted);
    return found;
  }

  /** Takes the last words off the cloud until this one fits, and puts back those that it spares. */
  function displace(word: Measured, size: number): Box | null {
    const { width, height } = footprint(word, size, field);
    const { x, y } = origin(word, 1, field, before.get(word.id), 0);
    const wanted = { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
    const yielding = words.slice(1).filter(({ id, own }) => !own && placed.has(id));
    for (let count = 1; count < 2 * yielding.length; count *= 2) {
      const lifted = new Set(yielding.slice(-count).map(({ id }) => id));
      const room = copyOf(field.grid);
      for (const [id, { box }] of placed) if (!lifted.has(id)) occupy(room, box);
      const found = nearest(room, wanted, field.across);
      if (!found) continue;
      for (const [id, { box }] of placed) if (overlap(box, found)) placed.delete(id);
      return found;
    }
    return null;
  }

  let ceiling = top;
  for (const [rank, word] of words.entries()) {
    let turned = turns(word, rank, field, before.get(word.id));
    let size = Math.min(ceiling, sizes[rank] ?? top);
    let box = find(word, rank, size, turned);
    if (!box && rank > 0 && field.layout !== "horizontal") {
      turned = !turned;
      box = find(word, rank, size, turned);
    }
    if (!box && !final && (rank === 0 || size > 1.25 * field.smallest)) return null;
    while (!box && size > field.smallest) {
      size = Math.max(field.smallest, size * 0.88);
      box = find(word, rank, size, turned);
    }
    if (!box && rank === 0) return null;
    if (!box && word.own) [box, turned] = [displace(word, size), false];
    if (!box) continue;
    ceiling = word.count === words[rank + 1]?.count ? size : Math.max(field.smallest, size * 0.99);
    occupy(free, box);
    occupy(unclaimed, box);
    const [x, y] = [(box.x + box.width / 2) * field.cell, (box.y + box.height / 2) * field.cell];
    placed.set(word.id, { x, y, size, turned, box });
  }
  return placed;
}

/** How much of the cloud's area has changed hands since it last closed up. */
function drift(words: readonly Measured[], top: number, last: Arrangement): number {
  const sizes = sizesOf(words, top, last.field);
  let [changed, whole] = [0, 1];
  words.forEach(({ id, width }, at) => {
    const [then, now] = [last.settled.get(id), sizes[at] ?? top];
    if (then === undefined) return;
    changed += width * Math.abs(now ** 2 - then ** 2);
    whole += width * then ** 2;
  });
  return changed / whole;
}

/** Among equals, the order given holds, but those already on screen choose first. */
export function arrange(given: readonly Measured[], field: Field, last?: Arrangement): Arrangement {
  const same = last?.field === field ? last : undefined;
  const before = same?.placed ?? new Map<string, Placed>();
  const there = (word: Measured) => Number(before.has(word.id));
  const words = [...given].sort((a, b) => b.count - a.count || there(b) - there(a));
  const steps = ladder(words, field);
  const first = steps.findIndex((top) => crowding(words, top, field) <= ROOMY);
  const roomy = first < 0 ? steps.length - 1 : first;
  // The scale grows again only after a real thinning, or it would flicker between two steps.
  const keeps = same && crowding(words, same.top, field) >= THINNED * same.crowded;
  const start = Math.max(roomy, keeps ? steps.indexOf(same.top) : 0);

  for (const top of steps.slice(start)) {
    const calm = same?.top === top && drift(words, top, same) < MOST_DRIFT;
    const final = top === steps[steps.length - 1];
    const placed = pack(words, top, field, before, { pull: calm ? 0 : 0.3, final });
    if (!placed) continue;
    const sizes = sizesOf(words, top, field);
    const settled = words.map(
      ({ id }, at) => [id, (calm && same?.settled.get(id)) || (sizes[at] ?? top)] as const,
    );
    const crowded = keeps && same.top === top ? same.crowded : crowding(words, top, field);
    return { field, top, crowded, placed, settled: new Map(settled) };
  }
  // The top word matters more than a shape that is too thin for it.
  if (field.layout !== "horizontal") return arrange(given, fieldOf("horizontal", field));
  return { field, top: 0, crowded: 0, placed: new Map(), settled: new Map() };
}
