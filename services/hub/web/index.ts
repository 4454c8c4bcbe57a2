import { type Manifest, route } from "@web/shell/manifest";

export default {
  routes: [
    route("/", () => import("./HomePage")),
    route("/j/:code", () => import("./InvitationPage")),
    route("/play/events/:id", () => import("./EventPage")),
    route("/docs", () => import("./DocsPage")),
  ],
} satisfies Manifest;
