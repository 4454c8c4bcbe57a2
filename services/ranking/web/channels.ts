import { useChannel } from "@web/live/useChannel";
import type { components } from "./api.generated";

export type Board = components["schemas"]["BoardFrame"];
export type Place = components["schemas"]["PlaceFrame"];
export type Leader = components["schemas"]["Leader"];

const address = (eventId: string) => `/api/v1/ranking/events/${encodeURIComponent(eventId)}`;

export const useBoard = (eventId: string, token: string) =>
  useChannel<Board | Place>(address(eventId), token);

export const usePlace = (eventId: string, token: string) =>
  useChannel<Place>(`${address(eventId)}/place`, token);
