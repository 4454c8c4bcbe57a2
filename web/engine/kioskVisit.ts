/** One visitor's turn at a kiosk. */

import { currentKiosk, forgetVisitor, KIOSK_PAGE, visit } from "../shell/kiosk";
import { observable } from "../shell/observable";
import { navigate } from "../shell/router";
import { defineTexts } from "../shell/texts";

/** Long enough to photograph a prize's code. */
export const RESULT_MS = 15_000;

export const showingResult = observable(false);

/** Until the visitor is forgotten. Null while there is nobody to forget. */
export const secondsLeft = observable<number | null>(null);

export function endVisit(): void {
  if (!currentKiosk()) return;
  forgetVisitor();
  secondsLeft.set(null);
  visit.set(visit.get() + 1);
  navigate(KIOSK_PAGE);
}

export const kioskTexts = defineTexts({
  es: {
    finish: "Terminar",
    still: "¿Sigues ahí?",
    stay: "Sigo aquí",
    clearing: (seconds: number) => `Esta pantalla quedará libre en ${seconds} s.`,
  },
  en: {
    finish: "Finish",
    still: "Still there?",
    stay: "I'm here",
    clearing: (seconds: number) => `This screen clears for the next person in ${seconds} s.`,
  },
});
