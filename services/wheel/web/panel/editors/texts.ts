import { defineTexts } from "@web/shell/texts";

export const texts = defineTexts({
  es: {
    add: "Añadir premio",
    newPrize: "Nuevo premio",
    prize: "Premio",
    more: "Más ajustes",
    chance: (percent: string) => `Sale el ${percent} de las veces`,
    none: "Ninguno",
    choose: "Elige…",
    write: "Escribir la pregunta",
    discard: "Descartar la pregunta",
    perSegment: "Elige la imagen de cada casilla en «Más ajustes» de su premio.",
    count: "Número de casillas",
    offset: "Inicio de la primera (°)",
    angles:
      "Grados desde arriba, en el sentido del reloj. Estos dos campos reparten las casillas por igual; después puedes ajustar cada una.",
    segment: (n: number) => `Casilla ${n}`,
    start: "Desde (°)",
    end: "Hasta (°)",
    overlay: "La imagen con los ángulos de sus casillas",
  },
  en: {
    add: "Add a prize",
    newPrize: "New prize",
    prize: "Prize",
    more: "More settings",
    chance: (percent: string) => `Comes up ${percent} of the time`,
    none: "None",
    choose: "Choose…",
    write: "Write the question",
    discard: "Discard the question",
    perSegment: "Choose each segment's image under its prize's “More settings”.",
    count: "Number of segments",
    offset: "Start of the first (°)",
    angles:
      "Degrees from the top, clockwise. These two fields space the segments evenly; you can then adjust each one.",
    segment: (n: number) => `Segment ${n}`,
    start: "From (°)",
    end: "To (°)",
    overlay: "The image with the angles of its segments",
  },
});
