/** Which key does what. Keys go by position (`code`), so any layout works. */

import { observable } from "@web/shell/observable";
import { readStored, writeStored } from "@web/shell/storage";
import type { Side } from "../view";

/** The server's bit for each control. */
export const BITS = { left: 1, right: 2, jump: 4, quick: 8, heavy: 16, shield: 32 } as const;
export type Control = keyof typeof BITS;
export const CONTROLS = Object.keys(BITS) as Control[];

export interface Binding {
  side: Side;
  control: Control;
  code: string;
}

const STORED = "fighter:keys";

export const USUAL: Binding[] = [
  ["KeyA", "KeyD", "KeyW", "KeyF", "KeyG", "KeyS"],
  ["ArrowLeft", "ArrowRight", "ArrowUp", "KeyK", "KeyL", "ArrowDown"],
].flatMap((codes, side) =>
  CONTROLS.map((control, at) => ({ side: side as Side, control, code: codes[at] ?? "" })),
);

export const bindings = observable(readStored<Binding[]>(STORED) ?? USUAL);
bindings.subscribe(() => writeStored(STORED, bindings.get()));

/** A key that is already in use trades places, so no control is left without one. */
export function rebind(all: Binding[], changed: Binding, code: string): Binding[] {
  return all.map((one) =>
    one === changed ? { ...one, code } : one.code === code ? { ...one, code: changed.code } : one,
  );
}

/** What is printed on this keyboard's keys, as far as it is known. */
export const engravings = observable<Record<string, string>>({});

export function learnEngraving(code: string, key: string): void {
  if (key.trim().length !== 1 || code.startsWith("Numpad") || engravings.get()[code] === key)
    return;
  engravings.set({ ...engravings.get(), [code]: key });
}

interface LayoutAware {
  keyboard?: { getLayoutMap?(): Promise<Map<string, string>> };
}

// Only some browsers tell, and only over HTTPS. Elsewhere a key is learnt when it is pressed.
(globalThis.navigator as LayoutAware | undefined)?.keyboard?.getLayoutMap?.().then(
  (layout) => engravings.set(Object.fromEntries(layout)),
  () => undefined,
);

const ARROWS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Space: "␣",
};

export function labelOf(code: string, known: Record<string, string>): string {
  const plain = code.replace(/^(Key|Digit)|(Left|Right)$/, "").replace("Numpad", "Num ");
  return ARROWS[code] ?? known[code]?.toUpperCase() ?? plain;
}
