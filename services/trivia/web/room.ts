/** A room as every screen knows it: its frames and its calls. */

import { createApi, dataOf } from "@web/shell/api";
import type { components, paths } from "./api.generated";

type Schemas = components["schemas"];

export type RoomFrame = Schemas["RoomFrame"];
export type MeFrame = Schemas["MeFrame"];
export type ReceiptFrame = Schemas["ReceiptFrame"];
export type CrowdFrame = Schemas["CrowdFrame"];
export type Frame = RoomFrame | MeFrame | ReceiptFrame | CrowdFrame;
export type Answer = Schemas["Answer"];
export type Command = Schemas["Command"];
export type Start = Schemas["Start"];
export type Seat = Schemas["Seat"];
export type Standing = Schemas["Standing"];

/** A room, and the token that opens it. */
export interface Access {
  id: string;
  token: string;
}

export const trivia = (token?: string) => createApi<paths>(token);
export const channelOf = (id: string) => `/api/v1/trivia/rooms/${encodeURIComponent(id)}`;

export function readRoom({ id, token }: Access) {
  const params = { path: { room_id: id } };
  return dataOf(trivia(token).GET("/api/v1/trivia/rooms/{room_id}", { params }));
}

export function readResults({ id, token }: Access, offset: number, limit: number) {
  const params = { path: { room_id: id }, query: { offset, limit } };
  return dataOf(trivia(token).GET("/api/v1/trivia/rooms/{room_id}/standings", { params }));
}

export function readSeats({ id, token }: Access, search: string, limit: number) {
  const params = { path: { room_id: id }, query: { search, limit } };
  return dataOf(trivia(token).GET("/api/v1/trivia/rooms/{room_id}/seats", { params }));
}

export function sendCommand({ id, token }: Access, body: Command) {
  const params = { path: { room_id: id } };
  return trivia(token).POST("/api/v1/trivia/rooms/{room_id}/commands", { params, body });
}

export function leaveRoom({ id, token }: Access) {
  const params = { path: { room_id: id } };
  return trivia(token).POST("/api/v1/trivia/rooms/{room_id}/leave", { params });
}

/** What a `Countdown` needs for the open question, or for its reveal at the automatic pace. */
export function timingOf(frame: RoomFrame, serverNow: () => number) {
  const totalMs =
    frame.phase === "reveal" ? (frame.rules.reveal_seconds ?? 0) * 1000 : (frame.limit_ms ?? 0);
  const frozenMs = frame.phase === "closing" ? 0 : frame.paused_with_ms;
  return { deadline: frame.deadline, frozenMs, totalMs, serverNow };
}

/** Names one asking of a question. A cleared rehearsal reuses the room, and must not use it up. */
export const occasionOf = ({ room, started_at, index }: RoomFrame) =>
  `${room.id}:${started_at}:${index}`;

export const isQuick = (frame: RoomFrame) => frame.room.activity_id === null;
export const isVoided = (frame: RoomFrame) => frame.voided.includes(frame.index);
