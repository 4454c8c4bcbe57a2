import type { PanelManifest } from "@web/panel/manifest";

export default {
  pages: [],
  eventTabs: [],
  editors: {},
} satisfies PanelManifest;
