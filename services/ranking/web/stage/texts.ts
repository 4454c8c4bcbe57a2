import { defineTexts } from "@web/shell/texts";

export const stageTexts = defineTexts({
  es: {
    join: "¡Únete y juega!",
    noLink: "Falta el enlace del proyector",
    noLinkAdvice: "Abre el enlace completo que te dio quien organiza el evento.",
    frozen: "Ranking congelado",
    podium: "Podio",
    coming: [
      "Y el tercer puesto es para…",
      "El segundo puesto es para…",
      "Y el primer puesto es para…",
    ],
    cheers: "¡Felicitaciones!",
    hidden: (place: number) => `Puesto ${place}, por revelar`,
  },
  en: {
    join: "Join and play!",
    noLink: "The stage link is missing",
    noLinkAdvice: "Open the whole link that the event's organiser gave you.",
    frozen: "Ranking frozen",
    podium: "Podium",
    coming: ["And third place goes to…", "Second place goes to…", "And first place goes to…"],
    cheers: "Congratulations!",
    hidden: (place: number) => `Place ${place}, yet to be revealed`,
  },
});
