import { type Manifest, route } from "@web/shell/manifest";
import { Swords } from "lucide-preact";

export default {
  routes: [
    route("/play/fighter/:id", () => import("./PlayPage")),
    route("/stage/fighter/:id", () => import("./StagePage")),
  ],
  game: {
    name: { es: "Lucha", en: "Fighter" },
    blurb: {
      es: "Uno contra uno en el ring, con un bot o con otra persona.",
      en: "One on one in the ring, against a bot or another person.",
    },
    icon: Swords,
  },
} satisfies Manifest;
