import { defineTexts } from "@web/shell/texts";

export const teamTexts = defineTexts({
  es: {
    title: "Equipo",
    lead: "Quién entra al panel de esta organización y qué puede hacer.",
    invite: "Invitar",
    empty: "Aún no hay nadie",
    emptyAdvice: "Invita a alguien con el rol Cliente y podrá armar su propio equipo.",
    limited: "Tu acceso es solo a algunos eventos",
    limitedAdvice: "El equipo lo gestiona quien tiene acceso a toda la organización.",
    you: "Tú",
    allEvents: "Todos los eventos",
    allOrganisations: "Todas las organizaciones",
    noEvents: "Ningún evento",
    waiting: "Enlace sin usar",
    stranded: "Necesita un enlace nuevo",
    actions: (email: string) => `Acciones para ${email}`,
    change: "Cambiar permisos",
    reset: "Restablecer contraseña",
    newLink: "Crear un enlace nuevo",
    resetAdvice: (email: string) =>
      `Se cerrarán las sesiones de ${email} y dejarán de servir su contraseña y sus enlaces anteriores. Recibirás un enlace nuevo para enviarle.`,
    getLink: "Crear enlace",
    remove: "Quitar del equipo",
    removeAdvice: (email: string) =>
      `${email} perderá el acceso de inmediato. Lo que creó se conserva.`,
    linkTitle: "Envíale este enlace",
    linkAdvice: (email: string, until: string) =>
      `Con él, ${email} elige su contraseña. Sirve una sola vez y vence el ${until}`,
  },
  en: {
    title: "Team",
    lead: "Who can open this organisation's panel, and what they can do.",
    invite: "Invite",
    empty: "Nobody here yet",
    emptyAdvice: "Invite someone as a Client, and they can build their own team.",
    limited: "Your access covers only some events",
    limitedAdvice: "The team is managed by those with access to the whole organisation.",
    you: "You",
    allEvents: "All events",
    allOrganisations: "All organisations",
    noEvents: "No events",
    waiting: "Link not used yet",
    stranded: "Needs a new link",
    actions: (email: string) => `Actions for ${email}`,
    change: "Change rights",
    reset: "Reset password",
    newLink: "Make a new link",
    resetAdvice: (email: string) =>
      `${email} is signed out, and their password and earlier links stop working. You get a new link to send them.`,
    getLink: "Make link",
    remove: "Remove from the team",
    removeAdvice: (email: string) => `${email} loses access at once. What they made stays.`,
    linkTitle: "Send them this link",
    linkAdvice: (email: string, until: string) =>
      `With it, ${email} chooses a password. It works once, until ${until}.`,
  },
});
