import type { PanelManifest } from "@web/panel/manifest";

export default {
  editors: {
    memory_faces: () => import("./editors/FacesEditor"),
    memory_levels: () => import("./editors/LevelsEditor"),
  },
} satisfies PanelManifest;
