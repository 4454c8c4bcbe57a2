import type { PanelManifest } from "@web/panel/manifest";
import { Gift } from "lucide-preact";

export default {
  activityTabs: [
    {
      slug: "prizes",
      title: { es: "Premios", en: "Prizes" },
      icon: Gift,
      role: "editor",
      order: 10,
      load: () => import("./prizes/PrizesTab"),
    },
  ],
  editors: {
    wheel_prizes: () => import("./editors/PrizesEditor"),
    wheel_design: () => import("./editors/DesignEditor"),
    wheel_question: () => import("./editors/QuestionField"),
  },
} satisfies PanelManifest;
