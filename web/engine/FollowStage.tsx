import { useEffect } from "preact/hooks";
import { goHome, isFramed } from "../shell/router";
import { forgetIdentity, type Identity } from "../shell/session";
import { useEventChannel } from "./eventChannel";
import { useFollowing } from "./following";
import { isSpent } from "./visitor";

/** For a page where nothing is under way: leaves it when staff put something else on stage,
 * or when its participant is no more. */
export function FollowStage({ identity: { event, token } }: { identity: Identity }) {
  const { frames, fatal } = useEventChannel(
    event.quick || isFramed() ? undefined : event.id,
    token,
  );
  useFollowing(event.id, frames.event, "idle");
  useEffect(() => {
    if (!fatal || !isSpent(fatal)) return;
    forgetIdentity(event.id);
    goHome(fatal.detail);
  }, [fatal]);
  return null;
}
