/** Kiosk mode: this browser is a shared tablet, and remembers a visitor only while they are there. */

import { observable, useObservable } from "./observable";
import { identityFor } from "./session";
import { forgetStored, readStored, writeStored } from "./storage";
import { currentLanguage, type Language, setLanguage } from "./texts";

export const KIOSK_PAGE = "/kiosk";
export const KIOSK_EXIT = "/kiosk/exit";
export const IDLE_MS = 30_000;

/** All else goes, so a game that starts to keep something of a player is covered too. */
const OF_THE_TABLET = /^(kiosk|device$|muted$|brand:)/;

interface Kiosk {
  secret: string;
  eventId: string;
  /** The only page that visitors may open, when it offers one activity. */
  page: string | null;
  language: Language;
}

const kiosk = observable(readStored<Kiosk>("kiosk"));
const wasKiosk = kiosk.get() !== null;

export const currentKiosk = kiosk.get;
export const useKiosk = () => useObservable(kiosk);

/** Rises with each visitor, so that every page and form starts anew. */
export const visit = observable(0);

export const lastTouch = () => readStored<number>("touched");
export const noteTouch = () => writeStored("touched", Date.now());

export function startKiosk(wanted: Omit<Kiosk, "language">): void {
  forgetStored((key) => key !== "device");
  writeStored("kiosk", { ...wanted, language: currentLanguage() });
  kiosk.set(readStored<Kiosk>("kiosk"));
}

export function leaveKiosk(): void {
  forgetStored((key) => key !== "device");
  kiosk.set(null);
}

export function forgetVisitor(): void {
  forgetStored((key) => !OF_THE_TABLET.test(key));
  setLanguage(kiosk.get()?.language ?? currentLanguage());
}

/** Whether a kiosk may show this page now. Any other browser may. */
export function kioskAllows(path: string): boolean {
  const own = kiosk.get();
  if (!own || path === KIOSK_PAGE || path === KIOSK_EXIT) return true;
  const offered = own.page ? path === own.page : path.startsWith("/play/") && path !== "/play/join";
  return offered && identityFor(own.eventId) !== null;
}

/** Where to go in place of a page that a kiosk may not show. */
export function kioskDetour(path: string): string {
  // Staff reach the way out by typing the panel's address. Back does not lead a visitor there.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const typed = arrival?.type === "navigate" && new URL(arrival.name).pathname === path;
  return typed && wasKiosk && path.startsWith("/panel") ? KIOSK_EXIT : KIOSK_PAGE;
}

/** Call before the first page is drawn. */
export function resumeKiosk(): void {
  // Back can revive a document from before kiosk mode, with a login still in its memory.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && readStored("kiosk")) location.reload();
  });
  if (wasKiosk && Math.abs(Date.now() - (lastTouch() ?? 0)) > IDLE_MS) forgetVisitor();
}
