import type { Identity } from "../shell/session";
import { useEventChannel } from "./eventChannel";

/** For a page that does not follow its event: in a real one, that spares each phone a socket. */
export function WatchRehearsal({ identity: { event, token } }: { identity: Identity }) {
  useEventChannel(event.rehearsal ? event.id : undefined, token);
  return null;
}
