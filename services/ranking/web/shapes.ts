import type { components } from "./api.generated";

type Schemas = components["schemas"];

export type Badge = Standing["badges"][number];
export type BoardFrame = Schemas["BoardFrame"];
export type CountedGame = Schemas["CountedGame"];
export type CountedPlay = Schemas["CountedPlay"];
export type GameRule = Schemas["GameRule"];
export type History = Schemas["History"];
export type KnownField = Schemas["KnownField"];
export type Leader = Schemas["Leader"];
export type Overview = Schemas["Overview"];
export type Place = Schemas["Place"];
export type PlaceFrame = Schemas["PlaceFrame"];
export type Profile = Schemas["Profile"];
export type Saved = Schemas["Saved"];
export type Season = Schemas["Season"];
export type Settings = Schemas["Settings"];
export type StageFrame = Schemas["StageFrame"];
export type StageOrder = Schemas["StageOrder"];
export type StageState = Schemas["StageState"];
export type StageView = Schemas["StageView"];
export type Standing = Schemas["Standing"];
export type Look = Schemas["Look"];
export type TeamStanding = Schemas["TeamStanding"];

/** Which ranking, of when and of whom. Empty, it is the event's main one in this season. */
export type Choice = Omit<StageView, "title" | "show" | "size" | "end">;
