import type { PanelManifest } from "@web/panel/manifest";

export default {
  order: 50,
  editors: {
    memory_faces: () => import("./panel/FacesEditor"),
    memory_levels: () => import("./panel/LevelsEditor"),
  },
} satisfies PanelManifest;
