import { toast } from "@web/kit/Toasts";
import { asProblem } from "@web/shell/problem";
import { useLayoutEffect } from "preact/hooks";
import { type Command, sendCommand } from "../room";
import type { RoomView } from "../stage/view";

export const EXTRA_SECONDS = 10;

/** The room's frames show what a command did, so only a refusal needs telling. */
export function order({ access }: RoomView, command: Command): void {
  sendCommand(access, command).catch((error) => toast(asProblem(error).detail, "wrong"));
}

/** The host's frequent moves. Each is undefined while it does not apply. */
export function movesOf(view: RoomView) {
  const { phase, step, paused } = view.frame;
  const when = (applies: boolean, command: Command) =>
    applies ? () => order(view, command) : undefined;
  const running = phase !== "lobby" && phase !== "finished";
  return {
    next: when(running, { type: "next", step }),
    pause: when(running, { type: paused ? "resume" : "pause" }),
    addTime: when(phase === "question", { type: "add_time", seconds: EXTRA_SECONDS }),
  };
}

// Clickers send Page Down to advance, and B or a period to blank a slide.
const KEYS: Record<string, keyof ReturnType<typeof movesOf>> = {
  " ": "next",
  arrowright: "next",
  pagedown: "next",
  p: "pause",
  b: "pause",
  ".": "pause",
  "+": "addTime",
};

function belongsToThePage({ target, key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) {
  if (repeat || ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return true;
  const takers =
    key === " " ? "input, select, textarea, button, summary" : "input, select, textarea";
  return target instanceof Element && target.matches(takers);
}

export function useHostKeys(view: RoomView): void {
  useLayoutEffect(() => {
    const onKey = (press: KeyboardEvent) => {
      const name = KEYS[press.key.toLowerCase()];
      const move = name && movesOf(view)[name];
      if (!move || belongsToThePage(press)) return;
      press.preventDefault();
      move();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [view]);
}
