import { type Manifest, route } from "@web/shell/manifest";
import { LoaderPinwheel } from "lucide-preact";

export default {
  routes: [
    route("/play/wheel/:id", () => import("./PlayPage")),
    route("/stage/wheel/:id", () => import("./StagePage")),
  ],
  game: {
    name: { es: "Ruleta de premios", en: "Prize wheel" },
    blurb: {
      es: "Gira la ruleta y llévate un premio.",
      en: "Spin the wheel and take a prize home.",
    },
    icon: LoaderPinwheel,
  },
} satisfies Manifest;
