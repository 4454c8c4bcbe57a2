import { type Manifest, route } from "@web/shell/manifest";
import { MessageCircleQuestionMark } from "lucide-preact";

export default {
  routes: [
    route("/play/trivia/rooms/:id", () => import("./play/PlayPage")),
    route("/host/trivia/rooms/:id", () => import("./host/HostPage")),
    route("/stage/trivia/rooms/:id", () => import("./stage/StagePage")),
    route("/play/trivia/:id", () => import("./solo/SoloPage")),
    route("/stage/trivia/:id", () => import("./solo/SoloStage")),
  ],
  game: {
    name: { es: "Trivia", en: "Trivia" },
    blurb: {
      es: "Preguntas para jugar en vivo o al ritmo de cada quien.",
      en: "Questions to play live or at each person's own pace.",
    },
    icon: MessageCircleQuestionMark,
  },
  home: { order: 10, load: () => import("./CreateGame") },
} satisfies Manifest;
