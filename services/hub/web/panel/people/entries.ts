import type { Entry, EventTabProps, PanelPageProps } from "@web/panel/manifest";
import {
  Building2,
  CircleUserRound,
  ClipboardList,
  History,
  KeyRound,
  TabletSmartphone,
  Users,
  UsersRound,
} from "lucide-preact";

export const peoplePages: Entry<PanelPageProps>[] = [
  {
    slug: "team",
    title: { es: "Equipo", en: "Team" },
    icon: UsersRound,
    role: "client",
    order: 60,
    load: () => import("./TeamPage"),
  },
  {
    slug: "audit",
    title: { es: "Historial", en: "Audit log" },
    icon: History,
    role: "client",
    order: 70,
    load: () => import("./AuditPage"),
  },
  {
    slug: "organisations",
    title: { es: "Organizaciones", en: "Organisations" },
    icon: Building2,
    role: "superadmin",
    order: 80,
    load: () => import("./OrganisationsPage"),
  },
  {
    slug: "account",
    title: { es: "Mi cuenta", en: "My account" },
    icon: CircleUserRound,
    role: "viewer",
    order: 90,
    load: () => import("./AccountPage"),
  },
];

export const peopleTabs: Entry<EventTabProps>[] = [
  {
    slug: "participants",
    title: { es: "Participantes", en: "Participants" },
    icon: Users,
    role: "viewer",
    order: 20,
    load: () => import("./ParticipantsTab"),
  },
  {
    slug: "entry-form",
    title: { es: "Formulario", en: "Entry form" },
    icon: ClipboardList,
    role: "editor",
    order: 21,
    load: () => import("../entry/EntryFormTab"),
  },
  {
    slug: "kiosks",
    title: { es: "Quioscos", en: "Kiosks" },
    icon: TabletSmartphone,
    role: "editor",
    order: 80,
    load: () => import("../entry/KiosksTab"),
  },
  {
    slug: "keys",
    title: { es: "Claves de API", en: "API keys" },
    icon: KeyRound,
    role: "client",
    order: 90,
    load: () => import("./KeysTab"),
  },
];
