/** Who this browser is: one participant per event, and the host or stage tokens it was given. */

import { readStored, writeStored } from "./storage";

export interface Identity {
  token: string;
  participant: { id: string; name: string; avatar?: string | null };
  event: { id: string; name: string; code: string; quick: boolean; rehearsal?: boolean };
}

export const identityFor = (eventId: string) => readStored<Identity>(`identity:${eventId}`);

/** Who was playing here before someone else came in with a code or a link of their own. */
export const lenderOf = (eventId: string) => readStored<Identity>(`lender:${eventId}`);
export const forgetLender = (eventId: string) => writeStored(`lender:${eventId}`, null);
export const keepLender = (lender: Identity) => writeStored(`lender:${lender.event.id}`, lender);

/** A borrowed phone goes back to whoever lent it. */
export function forgetIdentity(eventId: string): void {
  writeStored(`identity:${eventId}`, lenderOf(eventId));
  forgetLender(eventId);
  forgetToken(earlierIdentity(eventId));
}

/** The resource under which the token of this browser's previous name in an event is kept. */
export const earlierIdentity = (eventId: string) => `earlier:${eventId}`;

export function keepIdentity({ token, participant, event }: Identity): void {
  writeStored(`identity:${event.id}`, { token, participant, event });
}

/** A resource is any name that its screens agree on, such as `host:<id>`. */
export const tokenFor = (resource: string) => readStored<string>(`token:${resource}`);
export const forgetToken = (resource: string) => writeStored(`token:${resource}`, null);
export const keepToken = (resource: string, token: string) =>
  writeStored(`token:${resource}`, token);

/** The resource's token. One in `#t=…` is kept and removed from the (maybe projected) address. */
export function takeToken(resource: string): string | null {
  const token = new URLSearchParams(location.hash.slice(1)).get("t");
  if (token) {
    keepToken(resource, token);
    history.replaceState(history.state, "", location.pathname + location.search);
  }
  return tokenFor(resource);
}

/** 32 hex characters. `crypto.randomUUID` is missing over plain HTTP. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function deviceId(): string {
  const known = readStored<string>("device");
  if (known) return known;
  const id = randomKey();
  writeStored("device", id);
  return id;
}
