import { defineTexts } from "@web/shell/texts";

export const kioskTexts = defineTexts({
  es: {
    welcome: "Te damos la bienvenida a",
    lead: "Escribe tus datos y juega. Cuando termines, esta pantalla los olvida.",
    personalCode: "Tengo un código personal",
    setup: "Modo quiosco",
    setupAdvice:
      "Este equipo recibirá a un visitante tras otro. Se cerrará cualquier sesión abierta en este navegador, incluida la del panel.",
    begin: "Activar el quiosco",
    unavailable: "El quiosco no está disponible",
    retry: "Reintentar",
    isKiosk: "Este equipo es un quiosco",
    leaveAdvice: "Para activarlo de nuevo necesitarás el enlace o el QR del panel.",
    back: "Volver al quiosco",
    leave: "Salir del modo quiosco",
  },
  en: {
    welcome: "Welcome to",
    lead: "Type your details and play. When you finish, this screen forgets them.",
    personalCode: "I have a personal code",
    setup: "Kiosk mode",
    setupAdvice:
      "This device will take one visitor after another. Anyone signed in on this browser is signed out, in the panel too.",
    begin: "Start the kiosk",
    unavailable: "The kiosk is not available",
    retry: "Try again",
    isKiosk: "This device is a kiosk",
    leaveAdvice: "To start it again you will need the link or the QR from the panel.",
    back: "Back to the kiosk",
    leave: "Leave kiosk mode",
  },
});
