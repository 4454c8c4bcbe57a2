import { insist } from "@web/engine/calls";
import { currentStaff } from "@web/panel/staff";
import { useEffect, useState } from "preact/hooks";
import type { Display } from "./view";

const RECHECK_MS = 10_000;

/** The wheel before any spin. It is read again while it is missing or closed, or if `watched`. */
export function useDisplay(id: string, query: URLSearchParams, watched = false) {
  const preview = query.get("preview") === "1";
  const [display, setDisplay] = useState<Display>();
  useEffect(() => {
    const leaving = new AbortController();
    const path = `/activities/${encodeURIComponent(id)}${preview ? "/preview" : ""}/display`;
    const wanted = { game: "wheel", path, token: preview ? currentStaff()?.token : null };
    let timer: ReturnType<typeof setTimeout>;
    async function look(): Promise<void> {
      // The page around the wheel meets the same troubles and refusals, and explains them.
      const patience = { signal: leaving.signal, onTrouble() {} };
      const found = await insist<Display>(wanted, patience).catch(() => undefined);
      if (found) setDisplay(found);
      if (watched || !found || found.closed) {
        timer = setTimeout(look, RECHECK_MS * (0.5 + Math.random()));
      }
    }
    look();
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [id, preview, watched]);
  return display;
}
