/** What phones, host and stage all say. */

import { defineTexts, formatNumber } from "@web/shell/texts";

export const words = defineTexts({
  es: {
    trivia: "Trivia en vivo",
    players: (n: number) => (n === 1 ? "1 jugador" : `${formatNumber(n)} jugadores`),
    progress: (index: number, total: number) => `Pregunta ${index + 1} de ${total}`,
    timeUp: "Tiempo terminado",
    paused: "Partida en pausa",
    pausedBy: {
      host: "El tiempo está detenido hasta que el anfitrión continúe.",
      outage: "Hubo un corte del servicio. Las respuestas confirmadas están a salvo.",
    },
    voided: "Pregunta anulada",
    results: "Resultados",
    ties: "En caso de empate, va primero quien respondió en menos tiempo total.",
    nobodyPlayed: "Nadie jugó esta partida.",
    home: "Volver al inicio",
    offline: "desconectado",
  },
  en: {
    trivia: "Live trivia",
    players: (n: number) => (n === 1 ? "1 player" : `${formatNumber(n)} players`),
    progress: (index: number, total: number) => `Question ${index + 1} of ${total}`,
    timeUp: "Time is up",
    paused: "Game paused",
    pausedBy: {
      host: "The clock is stopped until the host resumes.",
      outage: "The service was interrupted. Confirmed answers are safe.",
    },
    voided: "Question voided",
    results: "Results",
    ties: "Equal scores are ordered by total answer time, fastest first.",
    nobodyPlayed: "Nobody played this game.",
    home: "Back to the start",
    offline: "disconnected",
  },
});
