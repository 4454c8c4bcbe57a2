/** The running room that this browser hosts, so that the home page can offer the way back. */

import { readStored, writeStored } from "@web/shell/storage";

const KEY = "trivia:hosting";

export const hostResource = (id: string) => `host:${id}`;
export const hostPage = (id: string) => `/host/trivia/rooms/${id}`;
export const hostedRoom = () => readStored<string>(KEY);
export const rememberHosting = (id: string) => writeStored(KEY, id);

export function forgetHosting(id: string): void {
  if (hostedRoom() === id) writeStored(KEY, null);
}
