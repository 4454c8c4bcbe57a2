import { call } from "@web/engine/calls";
import { ConnectionNotice } from "@web/kit/ConnectionNotice";
import { useChannel } from "@web/live/useChannel";
import { useLoad } from "@web/shell/requests";
import type { VNode } from "preact";
import type { Snapshot } from "./view";

interface WatchingProps {
  id: string;
  token: string;
  preview: boolean;
  /** Gets nothing until the poll has been heard from. */
  children(seen: Snapshot | undefined): VNode;
}

/** A poll's live counts or, in a preview, made-up ones. */
export function Watching(props: WatchingProps) {
  return props.preview ? <Sample {...props} /> : <Live {...props} />;
}

function Sample({ id, token, children }: WatchingProps) {
  const wanted = { game: "polls", path: `/activities/${id}/preview/snapshot`, token };
  return children(useLoad(() => call<Snapshot>(wanted), [id, token]).data);
}

function Live({ id, token, children }: WatchingProps) {
  const path = `/api/v1/polls/activities/${id}`;
  const { frames, status } = useChannel<Snapshot["poll" | "tally"]>(path, token);
  const { poll, tally } = frames;
  return (
    <>
      <ConnectionNotice status={status} />
      {children(poll && tally && { poll, tally })}
    </>
  );
}
