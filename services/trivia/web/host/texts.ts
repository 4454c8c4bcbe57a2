import { defineTexts } from "@web/shell/texts";

export const texts = defineTexts({
  es: {
    start: "Iniciar partida",
    close: "Cerrar pregunta",
    next: "Siguiente",
    toResults: "Ver resultados",
    pause: "Pausar",
    resume: "Reanudar",
    addTime: (seconds: number) => `+${seconds} s`,
    outage:
      "Hubo un corte del servicio y la partida se pausó sola. No se perdió ninguna respuesta confirmada. Reanuda cuando todos estén listos.",
    players: "Jugadores",
    more: "Más controles",
    void: "Anular una pregunta",
    voidOne: "Anular",
    voidedOne: "Anulada",
    voidWarning: (n: number) =>
      `Los puntos de la pregunta ${n} saldrán de todos los rankings. No se puede deshacer.`,
    end: "Terminar partida",
    endWarning: "Todos pasarán a los resultados con los puntos que llevan. No se puede deshacer.",
    search: "Buscar por nombre",
    noMatch: "No hay jugadores que mostrar.",
    searchForMore: "Estos son los últimos en entrar. Busca un nombre para ver a los demás.",
    remove: "Sacar",
    removeWarning: (name: string) =>
      `${name} saldrá de la partida y de sus resultados. No se puede deshacer.`,
    cancel: "Cancelar",
    openStage: "Abrir pantalla de proyección",
    handOver: "Continuar en otro dispositivo",
    secret: "Quien tenga este enlace controla la partida. No lo muestres en el proyector.",
    staffSecret:
      "Este enlace lleva tu sesión de organizador. No lo compartas ni lo muestres en el proyector.",
    show: "Mostrar enlace y QR",
    link: "Enlace del anfitrión",
    keys: "Teclado o presentador: Espacio, → o Av Pág avanza; P, B o punto pausa; + añade tiempo.",
  },
  en: {
    start: "Start game",
    close: "Close question",
    next: "Next",
    toResults: "Show results",
    pause: "Pause",
    resume: "Resume",
    addTime: (seconds: number) => `+${seconds} s`,
    outage:
      "The service was interrupted, so the game paused itself. No confirmed answer was lost. Resume when everyone is ready.",
    players: "Players",
    more: "More controls",
    void: "Void a question",
    voidOne: "Void",
    voidedOne: "Voided",
    voidWarning: (n: number) =>
      `The points of question ${n} will leave every ranking. This cannot be undone.`,
    end: "End game",
    endWarning: "Everyone goes to the results with the points they have. This cannot be undone.",
    search: "Search by name",
    noMatch: "No players to show.",
    searchForMore: "These joined last. Search for a name to find the others.",
    remove: "Remove",
    removeWarning: (name: string) =>
      `${name} will leave the game and its results. This cannot be undone.`,
    cancel: "Cancel",
    openStage: "Open the stage view",
    handOver: "Continue on another device",
    secret: "Whoever has this link controls the game. Keep it off the projector.",
    staffSecret:
      "This link carries your organiser sign-in. Do not share it, and keep it off the projector.",
    show: "Show link and QR",
    link: "Host link",
    keys: "Keyboard or clicker: Space, → or Page Down goes on; P, B or period pauses; + adds time.",
  },
});
