import type { PanelManifest } from "@web/panel/manifest";
import { Trophy } from "lucide-preact";

const WIDGETS = ["day", "ranking-games", "ranking-activities", "ranking-field"] as const;

export default {
  pages: [
    {
      slug: "standings",
      title: { es: "Entre eventos", en: "Across events" },
      icon: Trophy,
      role: "viewer",
      order: 5,
      load: () => import("./panel/OrganisationPage"),
    },
  ],
  eventTabs: [
    {
      slug: "ranking",
      title: { es: "Ranking", en: "Ranking" },
      icon: Trophy,
      role: "viewer",
      order: 30,
      load: () => import("./panel/RankingTab"),
    },
  ],
  editors: Object.fromEntries(
    WIDGETS.map((name) => [
      name,
      async () => ({ default: (await import("./panel/rules/editors")).editors[name] }),
    ]),
  ),
} satisfies PanelManifest;
