import { useEventChannel } from "@web/engine/eventChannel";
import type { EventTabProps } from "@web/panel/manifest";
import { useFresh } from "@web/panel/useFresh";
import { dataOf } from "@web/shell/api";
import { useEffect } from "preact/hooks";
import type { components } from "../api.generated";
import { trivia } from "../room";

export type ListedRoom = components["schemas"]["ListedRoom"];
export type Rooms = ReturnType<typeof useRooms>;

const REFRESH_MS = 4000;

/** An event's rooms, kept fresh, and what hub says is offered and on stage. */
export function useRooms({ staff, event }: EventTabProps) {
  const params = { path: { event_id: event.id } };
  const { data, problem, reload } = useFresh(
    () => dataOf(trivia(staff.token).GET("/api/v1/trivia/events/{event_id}/rooms", { params })),
    [event.id],
  );
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const { frames } = useEventChannel(event.id, staff.token);
  return {
    all: data?.rooms,
    problem,
    reload,
    onStage: frames.event?.on_stage.id,
    isOffered: (id: string) => frames.programme?.offers.some((offer) => offer.id === id) ?? false,
  };
}
