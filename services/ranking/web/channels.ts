import { useChannel } from "@web/live/useChannel";
import type { BoardFrame, PlaceFrame, StageFrame } from "./shapes";

const address = (eventId: string) => `/api/v1/ranking/events/${encodeURIComponent(eventId)}`;

export const useBoard = (eventId: string, token: string) =>
  useChannel<BoardFrame | PlaceFrame>(address(eventId), token);

export const usePlace = (eventId: string, token: string) =>
  useChannel<PlaceFrame>(`${address(eventId)}/place`, token);

export const useStageBoard = (eventId: string, token: string) =>
  useChannel<StageFrame>(`${address(eventId)}/stage`, token);
