import type { PlayProps } from "@web/engine/ActivityPage";
import type { components } from "./api.generated";

type Schemas = components["schemas"];

export type View = Schemas["BallotView"];
export type Action = Schemas["Action"];
export type Asked = Schemas["Asked"];
export type Snapshot = Schemas["Snapshot"];
export type Changes = Schemas["Changes"];
export type Look = Snapshot["poll"]["look"];

export type GameProps = PlayProps<View, Action>;
