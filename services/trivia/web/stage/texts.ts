import { defineTexts, formatNumber as n } from "@web/shell/texts";

export const texts = defineTexts({
  es: {
    joinAt: "Entra en",
    withCode: "con el código",
    answered: (of: number) => `de ${n(of)} respondieron`,
    leaders: "Líderes",
    others: "Demás jugadores",
    summary: (right: number, unanswered: number) =>
      `${right === 1 ? "1 acierto" : `${n(right)} aciertos`} · ${n(unanswered)} sin respuesta`,
  },
  en: {
    joinAt: "Go to",
    withCode: "and type the code",
    answered: (of: number) => `of ${n(of)} answered`,
    leaders: "Leaders",
    others: "Other players",
    summary: (right: number, unanswered: number) =>
      `${n(right)} right · ${n(unanswered)} unanswered`,
  },
});
