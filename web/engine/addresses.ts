/** Where activities and rooms are played and projected. */

import { services } from "../shell/services";
import type { Offer, OnStage } from "./eventChannel";

export const eventPage = (eventId: string) => `/play/events/${eventId}`;

export function playPage({ game, target, id }: Offer, eventId: string): string {
  return `/play/${game}/${target === "room" ? "rooms/" : ""}${id}?event=${eventId}`;
}

/** Null for the welcome screen, which the event's stage draws itself. */
export function stagePage({ kind, game, id }: OnStage, eventId: string): string | null {
  if (kind === "welcome") return null;
  if (kind === "ranking") return `/stage/ranking/${eventId}`;
  return `/stage/${game}/${kind === "room" ? "rooms/" : ""}${id}`;
}

/** Hub's route for an activity's link and, below it, its QR. */
export const activityLink = (game: string, id: string) => `/links/${game}/${id}`;

export const gameNamed = (name: string) => services.find((one) => one.name === name)?.game;
