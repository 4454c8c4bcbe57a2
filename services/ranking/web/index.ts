import { type Manifest, route } from "@web/shell/manifest";

export default {
  routes: [
    route("/play/ranking/:id", () => import("./phone/PhonePage")),
    route("/play/ranking/:id/me", () => import("./phone/ProfilePage")),
    route("/stage/ranking/:id", () => import("./stage/StagePage")),
  ],
  event: { order: 90, load: () => import("./phone/PlaceCard") },
} satisfies Manifest;
