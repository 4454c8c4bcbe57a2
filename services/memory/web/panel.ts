import type { PanelManifest } from "@web/panel/manifest";

export default {
  editors: {
    memory_faces: () => import("./panel/FacesEditor"),
    memory_levels: () => import("./panel/LevelsEditor"),
  },
} satisfies PanelManifest;
