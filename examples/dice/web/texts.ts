import { defineTexts } from "@web/shell/texts";

export const texts = defineTexts({
  es: {
    roll: (left: number) => `Lanzar (${left})`,
    keep: "Me planto",
    rolled: (pips: number) => `Sacaste un ${pips}`,
    timedOut: "Se acabó el tiempo",
  },
  en: {
    roll: (left: number) => `Roll (${left})`,
    keep: "Keep it",
    rolled: (pips: number) => `You rolled a ${pips}`,
    timedOut: "Time is up",
  },
});
