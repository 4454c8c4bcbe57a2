import { defineTexts } from "@web/shell/texts";

export const texts = defineTexts({
  es: {
    next: "Siguiente",
    stay: "Seguir leyendo",
    toResult: "Ver resultado",
    progress: "Avance",
    left: (time: string) => `Tiempo restante: ${time}`,
    completed: "¡Terminaste la trivia!",
    score: "Puntos",
    right: "Aciertos",
    time: "Tiempo",
    outOf: (right: number, total: number) => `${right} de ${total}`,
  },
  en: {
    next: "Next",
    stay: "Keep reading",
    toResult: "Show my result",
    progress: "Progress",
    left: (time: string) => `Time left: ${time}`,
    completed: "You finished the trivia!",
    score: "Points",
    right: "Right",
    time: "Time",
    outOf: (right: number, total: number) => `${right} of ${total}`,
  },
});
