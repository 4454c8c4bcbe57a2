import type { EventFrame } from "@web/engine/eventChannel";
import { readStored, writeStored } from "@web/shell/storage";
import { useEffect, useMemo } from "preact/hooks";

/** The event as hub tells it or, until it does, as it last told this browser. */
export function useLastHeard(eventId: string, live: EventFrame | undefined): EventFrame | null {
  const stored = useMemo(() => readStored<EventFrame>(`event:${eventId}`), [eventId]);
  useEffect(() => {
    if (live) writeStored(`event:${eventId}`, live);
  }, [eventId, live]);
  return live ?? stored;
}
