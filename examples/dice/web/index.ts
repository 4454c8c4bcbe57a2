import { type Manifest, route } from "@web/shell/manifest";
import { Dices } from "lucide-preact";

export default {
  routes: [
    route("/play/dice/:id", () => import("./PlayPage")),
    route("/stage/dice/:id", () => import("./StagePage")),
  ],
  game: {
    name: { es: "Dados", en: "Dice" },
    blurb: {
      es: "Lanza el dado y decide si te plantas.",
      en: "Roll the die, and stick or roll on.",
    },
    icon: Dices,
  },
} satisfies Manifest;
