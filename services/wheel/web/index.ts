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
      es: "Gira y gana premios de verdad, con sus existencias al día.",
      en: "Spin for real prizes, with their stock kept for you.",
    },
    icon: LoaderPinwheel,
  },
} satisfies Manifest;
