/** The audit log in plain words. Any service may add actions, so a missing phrase has a fallback. */

import type { Language } from "@web/shell/texts";

type Phrases = Record<string, readonly [es: string, en: string] | undefined>;

/** Actions that read better whole than as a verb and a thing. `%` is what they were done to. */
const ACTIONS: Phrases = {
  "event.cloned": ["Creó el evento % como copia de otro", "Created the event % as a copy"],
  "event.cleared": [
    "Borró los participantes y resultados de %",
    "Cleared the participants and results of %",
  ],
  "rehearsal.started": ["Puso % en ensayo", "Put % in rehearsal"],
  "rehearsal.ended": [
    "Terminó el ensayo de % sin borrarlo",
    "Ended the rehearsal of % without clearing it",
  ],
  "participant.exported": ["Descargó los datos de %", "Downloaded the data of %"],
  "participant.erased": ["Borró los datos de una persona", "Erased one person's data"],
  "prize.restocked": ["Repuso el premio %", "Restocked the prize %"],
  "prize.delivered": ["Entregó el premio %", "Handed over the prize %"],
  "activity.cloned": ["Creó la actividad % como copia de otra", "Created the activity % as a copy"],
  "activity.reset": ["Reinició la actividad %", "Reset the activity %"],
  "organisation.renamed": [
    "Cambió el nombre de la organización a %",
    "Renamed the organisation to %",
  ],
  "member.invited": ["Invitó a % al equipo", "Invited % to the team"],
  "member.removed": ["Quitó a % del equipo", "Removed % from the team"],
  "member.rights_changed": ["Cambió los permisos de %", "Changed the rights of %"],
  "member.reset": ["Restableció el acceso de %", "Reset the access of %"],
  "member.password_chosen": [
    "Usó su enlace y eligió contraseña",
    "Used their link and chose a password",
  ],
  "member.password_changed": ["Cambió su contraseña", "Changed their password"],
  "roster.edited": ["Cargó la lista de %", "Loaded the roster of %"],
  "roster.exported": ["Exportó los enlaces personales de %", "Exported the personal links of %"],
  "participants.exported": ["Exportó los participantes de %", "Exported the participants of %"],
  "entry_form.edited": ["Editó el formulario de ingreso de %", "Edited the entry form of %"],
  "kiosk.created": ["Creó un enlace de quiosco para %", "Created a kiosk link for %"],
  "kiosk.deleted": ["Desactivó un enlace de quiosco de %", "Turned off a kiosk link of %"],
  "participant.edited": ["Editó los datos de %", "Edited the details of %"],
  "participant.marketing_withdrawn": [
    "Retiró el permiso de publicidad de %",
    "Withdrew the marketing permission of %",
  ],
  "participant.added": ["Agregó a %", "Added %"],
  "participant.renamed": ["Cambió el nombre de una persona a %", "Renamed someone to %"],
  "participant.approved": ["Aprobó el nombre %", "Approved the name %"],
  "participant.removed": ["Retiró a %", "Removed %"],
  "participant.banned": ["Bloqueó a %", "Banned %"],
  "participant.reinstated": ["Readmitió a %", "Reinstated %"],
  "participant.code_reissued": [
    "Dio un código de recuperación nuevo a %",
    "Gave % a new recovery code",
  ],
  "participant.link_reissued": ["Dio un enlace personal nuevo a %", "Gave % a new personal link"],
  "bank.added": ["Agregó al banco la pregunta %", "Added the question % to the bank"],
  "bank.edited": ["Editó en el banco la pregunta %", "Edited the bank's question %"],
  "bank.deleted": ["Eliminó del banco la pregunta %", "Deleted the question % from the bank"],
  "bank.imported": ["Importó % preguntas al banco", "Imported % questions into the bank"],
  "room.started": ["Empezó la partida %", "Started the room %"],
  "room.discarded": ["Anuló toda la partida %", "Voided the whole room %"],
  "room.ended": ["Terminó la partida %", "Ended the room %"],
  "room.question_voided": ["Anuló una pregunta de la partida %", "Voided a question in the room %"],
  "room.player_removed": ["Sacó a alguien de la partida %", "Removed a player from the room %"],
  "voting.opened": ["Abrió la votación de %", "Opened voting in %"],
  "voting.closed": ["Cerró la votación de %", "Closed voting in %"],
  "results.hidden": ["Ocultó los resultados de %", "Hid the results of %"],
  "results.revealed": ["Reveló los resultados de %", "Revealed the results of %"],
  "answer.approved": ["Aprobó una respuesta en %", "Approved an answer in %"],
  "answer.rejected": ["Rechazó una respuesta en %", "Rejected an answer in %"],
  "stage.showed": ["Puso % en el proyector", "Put % on stage"],
  "stage.showed_welcome": [
    "Puso la bienvenida de % en el proyector",
    "Put the welcome to % on stage",
  ],
  "stage.showed_ranking": ["Puso el ranking de % en el proyector", "Put the ranking of % on stage"],
  "stage.links_renewed": ["Renovó los enlaces de proyector de %", "Renewed the stage links of %"],
  "stage.blanked": ["Ocultó el proyector de %", "Blanked the stage of %"],
  "stage.restored": ["Volvió a mostrar el proyector de %", "Brought back the stage of %"],
  "ranking.exported": ["Exportó el ranking de %", "Exported the ranking of %"],
  "ranking.reset": ["Abrió una temporada nueva: %", "Opened a new season: %"],
  "ranking.rebuilt": ["Recalculó el ranking de %", "Recounted the ranking of %"],
  "ranking.staged": [
    "Dirigió el ranking de % en el proyector",
    "Directed the ranking of % on stage",
  ],
  "points.given": ["Dio puntos a %", "Gave points to %"],
  "points.taken": ["Quitó puntos a %", "Took points from %"],
  "participant.excluded": ["Dejó a % fuera de competencia", "Put % out of competition"],
  "participant.disqualified": ["Descalificó a %", "Disqualified %"],
  "participant.readmitted": ["Devolvió a % al ranking", "Put % back in the ranking"],
  "words.approved": ["Aprobó palabras en %", "Approved words in %"],
  "words.hidden": ["Ocultó palabras en %", "Hid words in %"],
  "words.restored": ["Restauró palabras en %", "Restored words in %"],
  "words.merged": ["Unió palabras en %", "Merged words in %"],
  "words.separated": ["Separó palabras en %", "Separated words in %"],
  "names.approved": ["Aprobó % nombres", "Approved % names"],
};

const VERBS: Phrases = {
  created: ["Creó", "Created"],
  edited: ["Editó", "Edited"],
  renamed: ["Renombró", "Renamed"],
  deleted: ["Eliminó", "Deleted"],
  published: ["Publicó", "Published"],
  activated: ["Activó", "Activated"],
  deactivated: ["Desactivó", "Deactivated"],
  revoked: ["Revocó", "Revoked"],
  uploaded: ["Subió", "Uploaded"],
  exported: ["Exportó", "Exported"],
};

const THINGS: Phrases = {
  organisation: ["la organización", "the organisation"],
  event: ["el evento", "the event"],
  activity: ["la actividad", "the activity"],
  key: ["la clave", "the key"],
  room: ["la partida", "the room"],
  bank: ["el banco de preguntas", "the question bank"],
  asset: ["el archivo", "the file"],
  brand: ["la marca", "the brand"],
  ranking: ["el ranking de", "the ranking of"],
  stage: ["el proyector", "the stage"],
};

const FIELDS: Phrases = {
  name: ["nombre", "name"],
  timezone: ["zona horaria", "time zone"],
  active: ["estado", "state"],
  blocked_words: ["palabras bloqueadas", "blocked words"],
  allowed_words: ["palabras permitidas", "allowed words"],
  approve_names: ["aprobación de nombres", "name approval"],
  role: ["rol", "role"],
  event_ids: ["eventos", "events"],
  title: ["título", "title"],
  subtitle: ["subtítulo", "subtitle"],
  instructions: ["instrucciones", "instructions"],
  access: ["horario y acceso", "hours and access"],
  brand: ["marca", "brand"],
  brand_id: ["marca", "brand"],
  questions: ["preguntas", "questions"],
  rounds: ["rondas", "rounds"],
  games: ["puntos por juego", "points per game"],
  multipliers: ["multiplicadores", "multipliers"],
  bonuses: ["bonos", "bonuses"],
  seasons: ["temporadas", "seasons"],
  groups: ["grupos", "groups"],
  style: ["apariencia", "look"],
  view: ["lo que se proyecta", "what is shown"],
  mode: ["en vivo, congelado o podio", "live, frozen or podium"],
};

const CHANGED = ["Hizo un cambio en", "Made a change to"] as const;
const OTHER = ["otros ajustes", "other settings"] as const;

const column = (language: Language) => (language === "es" ? 0 : 1);

/** The words before the subject, and those after it unless the subject goes unsaid. */
export function phraseOf(action: string, language: Language): string[] {
  const at = column(language);
  const [thing = "", verb = ""] = action.split(".");
  const composed = [(VERBS[verb] ?? CHANGED)[at], THINGS[thing]?.[at], "%"]
    .filter(Boolean)
    .join(" ");
  return (ACTIONS[action]?.[at] ?? composed).split("%");
}

const ERASED = ["una persona borrada", "someone since erased"] as const;

/** An entry outlives the person that it was about. */
export const subjectOf = (subject: string, language: Language) =>
  subject || ERASED[column(language)];

export function changesOf(fields: readonly string[], language: Language): string {
  const named = fields.flatMap((field) => FIELDS[field]?.[column(language)] ?? []);
  const rest = named.length < fields.length ? [OTHER[column(language)]] : [];
  return [...named, ...rest].join(", ");
}
