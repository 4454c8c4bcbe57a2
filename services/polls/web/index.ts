import { type Manifest, route } from "@web/shell/manifest";
import { ChartColumnBig } from "lucide-preact";

export default {
  routes: [
    route("/play/polls/:id", () => import("./PlayPage")),
    route("/stage/polls/:id", () => import("./StagePage")),
  ],
  game: {
    name: { es: "Encuesta", en: "Poll" },
    blurb: {
      es: "Vota y mira los resultados en vivo.",
      en: "Vote, and watch the results live.",
    },
    icon: ChartColumnBig,
  },
} satisfies Manifest;
