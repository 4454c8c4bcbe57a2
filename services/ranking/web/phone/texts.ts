import { defineTexts } from "@web/shell/texts";

export const phoneTexts = defineTexts({
  es: {
    back: "Volver al evento",
    joinFirst: "Entra al evento con su código para ver el ranking.",
    profile: "Mi progreso",
    board: "Ver",
    round: (name: string) => `Ronda: ${name}`,
    group: (name: string) => `Grupo: ${name}`,
    up: "Subir en la lista",
    down: "Bajar en la lista",
    more: "Ver más puestos",
    secret: "¡Mira la pantalla!",
    secretAdvice: "Los puestos se anuncian ahí. Tus puntos siguen sumando.",
    announced: "Podio anunciado",
    stillCounting: "La lista sigue en vivo, con los puntos ganados después.",
  },
  en: {
    back: "Back to the event",
    joinFirst: "Join the event with its code to see the ranking.",
    profile: "My progress",
    board: "Show",
    round: (name: string) => `Round: ${name}`,
    group: (name: string) => `Group: ${name}`,
    up: "Up the list",
    down: "Down the list",
    more: "See more places",
    secret: "Look at the screen!",
    secretAdvice: "The places are announced there. Your points keep adding up.",
    announced: "Podium as announced",
    stillCounting: "The list is still live, with the points earned since.",
  },
});
