import type { PlayProps } from "@web/engine/ActivityPage";
import type { components } from "./api.generated";

type Schemas = components["schemas"];

export type Action = Schemas["Action"];
export type View = Schemas["BoardView"];
export type Jigsaw = Schemas["Jigsaw"];
// Settings are optional in the schema because a request may leave them out. A reply has them all.
export type Level = Required<Schemas["Level"]>;

export type GameProps = PlayProps<View, Action>;
export type JigsawProps = GameProps & { jigsaw: Jigsaw };

export const addressOf = (image: string) => `/api/v1/puzzle/images/${image}`;
