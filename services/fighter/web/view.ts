import type { PlayProps } from "@web/engine/ActivityPage";
import type { components } from "./api.generated";

type Schemas = components["schemas"];

export type View = Schemas["VisitView"];
export type Action = Schemas["Action"];
export type Seat = Schemas["Seat"];
export type Seating = Schemas["Seating"];
export type Leader = Schemas["Leader"];
export type PastFight = Schemas["PastFight"];
export type Contender = Schemas["Contender"];
export type Level = View["bot_level"];
export type Character = Schemas["Corner"]["character"];

export type FightFrame = Schemas["FightFrame"];
export type TickFrame = Schemas["TickFrame"];
export type ArenaFrame = Schemas["ArenaFrame"];
export type FightMessage = Schemas["FightMessage"];
export type Body = Schemas["Body"];
export type Move = Body["move"];

export type Side = 0 | 1;
export const SIDES = [0, 1] as const;
export const TICK_MS = 1000 / 30;

export type GameProps = PlayProps<View, Action>;
