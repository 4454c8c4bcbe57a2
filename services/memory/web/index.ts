import { type Manifest, route } from "@web/shell/manifest";
import { Brain } from "lucide-preact";

export default {
  routes: [
    route("/play/memory/:id", () => import("./PlayPage")),
    route("/stage/memory/:id", () => import("./StagePage")),
  ],
  game: {
    name: { es: "Concéntrese", en: "Memory" },
    blurb: {
      es: "Voltea las cartas y encuentra las parejas.",
      en: "Turn the cards and find the pairs.",
    },
    icon: Brain,
  },
} satisfies Manifest;
