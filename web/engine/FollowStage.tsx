import { isFramed } from "../shell/router";
import type { Identity } from "../shell/session";
import { useEventChannel } from "./eventChannel";
import { useFollowing } from "./following";

/** For a page where nothing is under way: leaves it when staff put something else on stage. */
export function FollowStage({ identity: { event, token } }: { identity: Identity }) {
  const { frames } = useEventChannel(event.quick || isFramed() ? undefined : event.id, token);
  useFollowing(event.id, frames.event, "idle");
  return null;
}
