import { defineTexts, formatNumber } from "@web/shell/texts";

const counted = (n: number, one: string, many: string) =>
  `${formatNumber(n)} ${n === 1 ? one : many}`;

export const texts = defineTexts({
  es: {
    entry: "Tu respuesta",
    placeholder: "Una palabra o frase",
    choose: "Elige una",
    send: "Enviar",
    finish: "Terminar",
    left: (n: number) => (n === 1 ? "Te queda 1 respuesta" : `Te quedan ${n} respuestas`),
    mine: "Tus respuestas",
    held: "enviada a revisión",
    thanks: "¡Gracias por participar!",
    waiting: "Las palabras aparecerán aquí.",
    list: "Palabras de la nube",
    sample: "Datos de ejemplo",
    spoken: (text: string, n: number, mine: boolean) =>
      `${text}: ${counted(n, "vez", "veces")}${mine ? ", tuya" : ""}`,
    totals: (entries: number, words: number) =>
      `${counted(entries, "respuesta", "respuestas")} · ${counted(words, "palabra", "palabras")}`,
    leftOut: (n: number) => counted(n, "no cabe", "no caben"),
  },
  en: {
    entry: "Your entry",
    placeholder: "A word or phrase",
    choose: "Choose one",
    send: "Send",
    finish: "Finish",
    left: (n: number) => `${counted(n, "entry", "entries")} left`,
    mine: "Your entries",
    held: "sent for review",
    thanks: "Thanks for taking part!",
    waiting: "Words will appear here.",
    list: "Words in the cloud",
    sample: "Sample data",
    spoken: (text: string, n: number, mine: boolean) =>
      `${text}: ${counted(n, "time", "times")}${mine ? ", yours" : ""}`,
    totals: (entries: number, words: number) =>
      `${counted(entries, "entry", "entries")} · ${counted(words, "word", "words")}`,
    leftOut: (n: number) => `${formatNumber(n)} left out`,
  },
});
