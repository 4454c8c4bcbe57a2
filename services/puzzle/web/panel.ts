import type { PanelManifest } from "@web/panel/manifest";

export default {
  editors: {
    puzzle_levels: () => import("./editors/LevelsEditor"),
    puzzle_pieces: () => import("./editors/PiecesEditor"),
  },
} satisfies PanelManifest;
