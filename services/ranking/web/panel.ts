import type { PanelManifest } from "@web/panel/manifest";
import { Trophy } from "lucide-preact";

export default {
  eventTabs: [
    {
      slug: "ranking",
      title: { es: "Ranking", en: "Ranking" },
      icon: Trophy,
      role: "viewer",
      order: 30,
      load: () => import("./RankingTab"),
    },
  ],
} satisfies PanelManifest;
