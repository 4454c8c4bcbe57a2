/** Who is playing in this tab, even where storage is refused or kept apart, as in an iframe. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { profileOf } from "../../services/hub/web/joining";
import { asProblem, type Problem } from "../shell/problem";
import { isFramed } from "../shell/router";
import { forgetIdentity, type Identity, identityFor, keepIdentity } from "../shell/session";
import { isPassing } from "./calls";

const RETRY_MS = 3000;
const SPENT = [
  "invalid_token",
  "token_replaced",
  "participant_removed",
  "event_cleared",
  "participant_erased",
];

/** Whether the identity is gone for good, so that its owner may join afresh. */
export const isSpent = ({ code }: Problem) => SPENT.includes(code);

/** The history entry outlives a frame's reload, and the page around the frame cannot read it. */
function pin(identity: Identity | null): void {
  history.replaceState({ identity }, "", location.pathname + location.search);
}

const pinned = (): Identity | null => history.state?.identity ?? null;
const handedToken = () => new URLSearchParams(location.hash.slice(1)).get("t");

/** This page for a new tab. A fragment reaches no server, and the tab removes it at once. */
export function handOverLink(identity: Identity | null): string {
  return location.pathname + location.search + (identity ? `#t=${identity.token}` : "");
}

async function takeOver(token: string): Promise<void> {
  try {
    const { participant, event } = await profileOf(token);
    const identity = { token, participant, event };
    pin(identity);
    // A link must not cost this browser the participant that it already is.
    if (!identityFor(event.id)) keepIdentity(identity);
  } catch (error) {
    if (!isPassing(asProblem(error))) return pin(null);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    if (handedToken() === token) await takeOver(token);
  }
}

export function useVisitor(eventId: string | undefined) {
  const [round, setRound] = useState(0);
  const changed = () => setRound((last) => last + 1);
  const handed = handedToken();
  useEffect(() => {
    if (handed) takeOver(handed).then(changed);
  }, [handed]);

  const identity = useMemo(() => {
    if (!eventId || handed) return null;
    return pinned()?.event.id === eventId ? pinned() : identityFor(eventId);
  }, [eventId, handed, round]);

  useEffect(() => {
    if (!eventId || handed || !isFramed()) return;
    import("./lodging")
      .then(({ lodge }) => lodge(eventId, identity?.token ?? null))
      .then((earlier) => (earlier ? takeOver(earlier).then(changed) : undefined))
      .catch(() => {});
  }, [eventId, handed, identity?.token]);

  return {
    identity,
    arriving: handed !== null,
    keep({ token, participant, event }: Identity): void {
      keepIdentity({ token, participant, event });
      pin({ token, participant, event });
      changed();
    },
    forget(spent: Identity): void {
      if (identityFor(spent.event.id)?.token === spent.token) forgetIdentity(spent.event.id);
      pin(null);
      changed();
    },
  };
}
