import { defineTexts } from "../../shell/texts";

export const texts = defineTexts({
  es: {
    left: "Lista A",
    right: "Lista B",
    sound: (n: number) => `Sonido ${n}`,
    listen: (n: number) => `Escuchar el sonido ${n}`,
    pause: (n: number) => `Pausar el sonido ${n}`,
    failed: "No se pudo reproducir el audio.",
    joinedTo: "unido con",
    partner: "su pareja es",
    checked: { right: "Pareja correcta", wrong: "Pareja incorrecta. Inténtalo de nuevo." },
    cue: "Une las parejas en tu teléfono",
  },
  en: {
    left: "List A",
    right: "List B",
    sound: (n: number) => `Sound ${n}`,
    listen: (n: number) => `Play sound ${n}`,
    pause: (n: number) => `Pause sound ${n}`,
    failed: "The audio could not be played.",
    joinedTo: "joined to",
    partner: "its partner is",
    checked: { right: "Right pair", wrong: "Wrong pair. Try again." },
    cue: "Join the pairs on your phone",
  },
});
