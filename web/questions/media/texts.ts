import { defineTexts } from "../../shell/texts";

export const texts = defineTexts({
  es: {
    video: "Video de la pregunta",
    playVideo: "Reproducir video",
    play: "Reproducir audio",
    pause: "Pausar audio",
    again: "Volver a escuchar",
    once: "Solo se escucha una vez",
    spent: "Ya se escuchó",
    failed: "No se pudo cargar. Toca para reintentar",
  },
  en: {
    video: "The question's video",
    playVideo: "Play video",
    play: "Play audio",
    pause: "Pause audio",
    again: "Listen again",
    once: "It plays only once",
    spent: "Already heard",
    failed: "It could not be loaded. Tap to try again",
  },
});
