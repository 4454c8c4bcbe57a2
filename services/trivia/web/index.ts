import { type Manifest, route } from "@web/shell/manifest";

export default {
  routes: [
    route("/play/trivia/rooms/:id", () => import("./play/PlayPage")),
    route("/host/trivia/rooms/:id", () => import("./host/HostPage")),
    route("/stage/trivia/rooms/:id", () => import("./stage/StagePage")),
  ],
  home: { order: 10, load: () => import("./CreateGame") },
} satisfies Manifest;
