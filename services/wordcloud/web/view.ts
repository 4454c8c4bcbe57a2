import type { PlayProps } from "@web/engine/ActivityPage";
import type { components } from "./api.generated";

export type Schemas = components["schemas"];

export type Action = Schemas["Action"];
export type View = Schemas["EntriesView"];
export type Word = Schemas["Word"];
export type Look = Schemas["Look"];
export type CloudFrame = Schemas["CloudFrame"];
export type Frame = CloudFrame | Schemas["LookFrame"];
export type GameProps = PlayProps<View, Action> & { activityId: string };

export const channelOf = (activityId: string) => `/api/v1/wordcloud/activities/${activityId}`;
