import { type Manifest, route } from "@web/shell/manifest";

export default {
  routes: [
    route("/play/ranking/:id", () => import("./PhonePage")),
    route("/stage/ranking/:id", () => import("./StagePage")),
  ],
  event: { order: 90, load: () => import("./PlaceCard") },
} satisfies Manifest;
