import type { PanelManifest } from "@web/panel/manifest";
import { LibraryBig, Radio } from "lucide-preact";

const live = { title: { es: "En vivo", en: "Live" }, icon: Radio, role: "editor" } as const;

export default {
  order: 10,
  pages: [
    {
      slug: "bank",
      title: { es: "Banco de preguntas", en: "Question bank" },
      icon: LibraryBig,
      role: "superadmin",
      order: 75,
      load: () => import("./panel/BankPage"),
    },
  ],
  eventTabs: [{ ...live, slug: "rooms", order: 5, load: () => import("./panel/EventRooms") }],
  eventNotice: () => import("./panel/RoomsUnderWay"),
  activityTabs: [
    { ...live, slug: "rooms", order: 10, load: () => import("./panel/ActivityRooms") },
  ],
  editors: { questions: () => import("./imports/TriviaQuestions") },
} satisfies PanelManifest;
