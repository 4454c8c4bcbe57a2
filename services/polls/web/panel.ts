import type { PanelManifest } from "@web/panel/manifest";
import { Radio } from "lucide-preact";

export default {
  order: 20,
  activityTabs: [
    {
      slug: "live",
      title: { es: "En vivo", en: "Live" },
      icon: Radio,
      role: "editor",
      order: 10,
      load: () => import("./panel/LiveTab"),
    },
  ],
  editors: { poll_questions: () => import("./panel/QuestionsEditor") },
} satisfies PanelManifest;
