import type { PanelManifest } from "@web/panel/manifest";
import { brandPanel } from "./panel/brand/manifest";
import { peoplePages, peopleTabs } from "./panel/people/entries";

export default {
  pages: [...brandPanel.pages, ...peoplePages],
  eventTabs: [...brandPanel.eventTabs, ...peopleTabs],
  editors: brandPanel.editors,
} satisfies PanelManifest;
