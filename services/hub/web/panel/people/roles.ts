import type { Role, StaffSession } from "@web/panel/manifest";
import { holds } from "@web/panel/staff";
import { defineTexts } from "@web/shell/texts";

export const ROLES: readonly Role[] = ["viewer", "editor", "client", "superadmin"];

export const roleTexts = defineTexts<Record<Role, { name: string; rights: string }>>({
  es: {
    viewer: { name: "Lector", rights: "Consulta resultados y rankings." },
    editor: { name: "Editor", rights: "Crea y dirige actividades, modera y exporta." },
    client: {
      name: "Cliente",
      rights: "Edita, gestiona los eventos, el equipo y las claves, y borra datos.",
    },
    superadmin: { name: "SuperAdmin", rights: "Puede todo, en todas las organizaciones." },
  },
  en: {
    viewer: { name: "Viewer", rights: "Reads results and rankings." },
    editor: { name: "Editor", rights: "Builds and runs activities, moderates and exports." },
    client: {
      name: "Client",
      rights: "Edits, manages the events, team and keys, and deletes data.",
    },
    superadmin: { name: "SuperAdmin", rights: "Does everything, in every organisation." },
  },
});

export const managesTeam = (staff: StaffSession) =>
  holds(staff, "client") && !staff.member.event_ids;
