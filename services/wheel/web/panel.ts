import type { PanelManifest } from "@web/panel/manifest";
import { Gift } from "lucide-preact";

export default {
  order: 40,
  activityTabs: [
    {
      slug: "prizes",
      title: { es: "Premios", en: "Prizes" },
      icon: Gift,
      role: "editor",
      order: 10,
      load: () => import("./panel/prizes/PrizesTab"),
    },
  ],
  editors: {
    wheel_prizes: () => import("./panel/editors/PrizesEditor"),
    wheel_design: () => import("./panel/editors/DesignEditor"),
    wheel_question: () => import("./panel/editors/QuestionField"),
  },
} satisfies PanelManifest;
