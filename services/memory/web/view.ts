import type { PlayProps } from "@web/engine/ActivityPage";
import type { components } from "./api.generated";

type Schemas = components["schemas"];

export type Action = Schemas["Action"];
export type Picture = Schemas["Picture"];
export type Face = Schemas["Face"];

// Settings are optional in the schema because a request may leave them out. A reply has them all.
export type Level = Required<Schemas["Level"]>;
export interface View extends Omit<Schemas["BoardView"], "motion"> {
  motion: Required<Schemas["Motion"]>;
}

export type GameProps = PlayProps<View, Action>;
