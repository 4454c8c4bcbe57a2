/** What anyone at an event may read of its ranking. */

import { createApi, dataOf } from "@web/shell/api";
import type { paths } from "./api.generated";
import type { Choice } from "./shapes";

export const EVENT = "/api/v1/ranking/events/{event_id}";

interface Paged extends Choice {
  limit: number;
  offset?: number;
}

export function reading(eventId: string, token: string) {
  const api = createApi<paths>(token);
  const path = { event_id: eventId };
  const about = (id: string, query: Choice) => ({
    params: { path: { ...path, participant_id: id }, query },
  });
  return {
    overview: () => dataOf(api.GET(EVENT, { params: { path } })),
    standings: (query: Paged & { end?: "top" | "last" }) =>
      dataOf(api.GET(`${EVENT}/standings`, { params: { path, query } })),
    teams: (query: Paged) => dataOf(api.GET(`${EVENT}/teams`, { params: { path, query } })),
    place: (id: string, choice: Choice) =>
      dataOf(api.GET(`${EVENT}/standings/{participant_id}`, about(id, choice))),
    profile: (id: string, choice: Choice) =>
      dataOf(api.GET(`${EVENT}/participants/{participant_id}`, about(id, choice))),
  };
}

export type Reading = ReturnType<typeof reading>;
