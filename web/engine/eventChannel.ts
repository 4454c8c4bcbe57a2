import { useEffect, useMemo, useState } from "preact/hooks";
import type { components } from "../../services/hub/web/api.generated";
import { useRehearsal } from "../kit/RehearsalMark";
import { type ChannelState, createChannel } from "../live/channel";
import { sendRequest } from "../shell/http";
import { observable, useObservable } from "../shell/observable";

type Schemas = components["schemas"];
export type EventFrame = Schemas["EventFrame"];
export type Offer = Schemas["Offer"];
export type OnStage = Schemas["OnStage"];
type Frame =
  | EventFrame
  | Schemas["BlankFrame"]
  | Schemas["ProgrammeFrame"]
  | Schemas["RehearsalFrame"]
  | Schemas["NameFrame"];

/** A ban can be lifted, so a banned phone keeps asking. */
export const BANNED = { code: "participant_banned", recheckMs: 1000 };

const unopened = observable<ChannelState<Frame>>({ frames: {}, status: "connecting", fatal: null });

/** Hub's live channel for an event. It waits until both the event and a token are known. */
export function useEventChannel(eventId: string | undefined, token: string | null | undefined) {
  const path = `/api/v1/hub/events/${eventId}`;
  const [pardons, setPardons] = useState(0);
  const channel = useMemo(
    () => (eventId && token ? createChannel<Frame, never>(path, token, () => {}) : null),
    [eventId, token, pardons],
  );
  useEffect(() => {
    channel?.open();
    return () => channel?.close();
  }, [channel]);
  const state = useObservable(channel?.state ?? unopened);
  useRehearsal(!state.fatal && Boolean(state.frames.rehearsal?.rehearsal));

  useEffect(() => {
    if (state.fatal?.code !== BANNED.code) return;
    const knock = () =>
      sendRequest(new Request(`${path}/frames`), { token, retryDelaysMs: [] }).then(
        () => setPardons(pardons + 1),
        () => {},
      );
    const timer = setInterval(() => document.hidden || knock(), BANNED.recheckMs);
    return () => clearInterval(timer);
  }, [state.fatal]);
  return state;
}

/** All that the event says of one activity, as a value to compare. */
export function newsOf(event: EventFrame | undefined, id: string): string | undefined {
  return (
    event &&
    JSON.stringify([event.name, event.active, event.epoch, event.open.find((o) => o.id === id)])
  );
}
