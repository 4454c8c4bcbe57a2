import { type Manifest, route } from "@web/shell/manifest";
import { Puzzle } from "lucide-preact";

export default {
  routes: [
    route("/play/puzzle/:id", () => import("./PlayPage")),
    route("/stage/puzzle/:id", () => import("./StagePage")),
  ],
  game: {
    name: { es: "Rompecabezas", en: "Jigsaw" },
    blurb: {
      es: "Lleva cada pieza a su lugar y arma la imagen.",
      en: "Move each piece to its place and make the picture.",
    },
    icon: Puzzle,
  },
} satisfies Manifest;
