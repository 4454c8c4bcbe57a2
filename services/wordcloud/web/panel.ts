import type { PanelManifest } from "@web/panel/manifest";
import { Cloud, ShieldCheck } from "lucide-preact";

export default {
  order: 30,
  activityTabs: [
    {
      slug: "moderation",
      title: { es: "Moderación", en: "Moderation" },
      icon: ShieldCheck,
      role: "editor",
      order: 10,
      load: () => import("./panel/ModerationTab"),
    },
    {
      slug: "cloud",
      title: { es: "Nube", en: "Cloud" },
      icon: Cloud,
      role: "viewer",
      order: 20,
      load: () => import("./panel/CloudTab"),
    },
  ],
  editors: { wordcloud_list: () => import("./panel/ListEditor") },
} satisfies PanelManifest;
