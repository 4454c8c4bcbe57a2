import type { PanelManifest } from "@web/panel/manifest";

export default {
  order: 60,
  editors: {
    puzzle_levels: () => import("./panel/LevelsEditor"),
    puzzle_pieces: () => import("./panel/PiecesEditor"),
  },
} satisfies PanelManifest;
