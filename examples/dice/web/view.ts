import type { PlayProps } from "@web/engine/ActivityPage";
import type { components } from "./api.generated";

export type View = components["schemas"]["HandView"];
export type Action = components["schemas"]["Action"];
export type GameProps = PlayProps<View, Action>;
