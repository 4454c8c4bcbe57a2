import { expect, test } from "vitest";
import { type Held, hold, reconnected } from "./frames";

type Shown = { type: "room" | "me"; version: number } | { type: "count"; players: number };

const holding = (...frames: Shown[]) =>
  frames.reduce<Held<Shown>>(hold, { latest: {}, versions: {} });

test("an older version never replaces a newer one of its type", () => {
  const { latest } = holding(
    { type: "room", version: 5 },
    { type: "room", version: 4 },
    { type: "me", version: 1 },
  );

  expect(latest).toEqual({ room: { type: "room", version: 5 }, me: { type: "me", version: 1 } });
});

test("a new connection may start from a lower version", () => {
  const held = hold(reconnected(holding({ type: "room", version: 5 })), {
    type: "room",
    version: 2,
  });

  expect(held.latest.room).toEqual({ type: "room", version: 2 });
});

test("the last frame without a version wins, and repeating it changes nothing", () => {
  const held = holding({ type: "count", players: 9 }, { type: "count", players: 3 });

  expect(held.latest.count?.players).toBe(3);
  expect(hold(held, { type: "count", players: 3 }).latest).toBe(held.latest);
});
