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
      es: "Suma tus palabras y mira crecer la nube.",
      en: "Add your words and watch the cloud grow.",
    },
    icon: Cloud,
  },
} satisfies Manifest;
