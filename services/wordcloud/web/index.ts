import { type Manifest, route } from "@web/shell/manifest";
import { Cloud } from "lucide-preact";

export default {
  routes: [
    route("/play/wordcloud/:id", () => import("./PlayPage")),
    route("/stage/wordcloud/:id", () => import("./StagePage")),
  ],
  game: {
    name: { es: "Nube de palabras", en: "Word cloud" },
    blurb: {
      es: "Todos responden, y lo más dicho crece en pantalla.",
      en: "Everyone answers, and what is said most grows on screen.",
    },
    icon: Cloud,
  },
} satisfies Manifest;
