import { useEffect, useState } from "preact/hooks";
import { currentStaff } from "../panel/staff";
import { newsOf, useEventChannel } from "./eventChannel";
import type { ActivityAddress } from "./play";
import { useCover } from "./useCover";
import { isSpent, useVisitor } from "./visitor";

/** Who has come to an activity, under what name, and what it and its event say to them. */
export function useAdmission<View>({ game, id }: ActivityAddress, query: URLSearchParams) {
  const preview = query.get("preview") === "1";
  // A link from the event's page names the event, which saves asking for the cover twice.
  const [eventId, setEventId] = useState(query.get("event") ?? undefined);
  const [farewell, setFarewell] = useState<string>();
  const visitor = useVisitor(preview ? undefined : eventId);
  const known = visitor.identity;
  const token = preview ? currentStaff()?.token : known?.token;
  const { frames, status, fatal } = useEventChannel(eventId, known?.token);
  const news = newsOf(frames.event, id);
  const { cover, ...loading } = useCover<View>({ game, id, token, preview, news });

  useEffect(() => {
    if (cover) setEventId(cover.event.id);
  }, [cover]);

  const refusal = loading.refusal ?? fatal;
  const spent = known && refusal && isSpent(refusal) ? known : null;
  useEffect(() => {
    if (!spent) return;
    setFarewell(refusal?.detail);
    visitor.forget(spent);
  }, [spent]);

  const name = frames.name?.name;
  return {
    preview,
    token,
    identity: known && name ? { ...known, participant: { ...known.participant, name } } : known,
    keep: visitor.keep,
    farewell,
    event: frames.event,
    cover,
    /** Whether the cover is this very person's. */
    settled: loading.current && !visitor.arriving && !spent && cover?.event.id === eventId,
    refusal: spent ? null : refusal,
    trouble: loading.trouble,
    // The game may be fine while hub is away, so hub's silence alone is not worth a notice.
    offline: loading.trouble !== null || (status === "reconnecting" && !navigator.onLine),
    reload: loading.reload,
  };
}
