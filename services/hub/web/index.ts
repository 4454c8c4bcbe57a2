import { type Manifest, route } from "@web/shell/manifest";

export default {
  routes: [
    route("/", () => import("./HomePage")),
    route("/j/:code", () => import("./InvitationPage")),
    route("/poster/:code", () => import("./PosterPage")),
    route("/enter", () => import("./EnterPage")),
    route("/kiosk", () => import("./KioskPage")),
    route("/kiosk/exit", () => import("./KioskExitPage")),
    route("/welcome", () => import("./panel/people/WelcomePage")),
    route("/play/events/:id", () => import("./EventPage")),
    route("/play/join", () => import("./FramedHomePage")),
    route("/stage/events/:id", () => import("./EventStagePage")),
    route("/docs", () => import("./DocsPage")),
    route("/panel/*", () => import("@web/panel/Panel")),
  ],
} satisfies Manifest;
