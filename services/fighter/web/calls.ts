/** The game's own routes. */

import { createApi, dataOf } from "@web/shell/api";
import type { paths } from "./api.generated";
import type { Character, Contender } from "./view";

export function playCalls(token: string, playId: string) {
  const api = createApi<paths>(token);
  const params = { path: { play_id: playId } };
  const [fight, challenge] = [
    "/api/v1/fighter/plays/{play_id}/fight",
    "/api/v1/fighter/plays/{play_id}/challenge",
  ] as const;
  return {
    seating: () => dataOf(api.GET(fight, { params })),
    start: (fighters: Contender[]) => dataOf(api.POST(fight, { params, body: { fighters } })),
    challenge: (character: Character, code: string | null) =>
      dataOf(api.POST(challenge, { params, body: { character, code } })),
    withdraw: () => dataOf(api.DELETE(challenge, { params })),
  };
}

export function recordCalls(token: string, activityId: string) {
  const api = createApi<paths>(token);
  const path = { activity_id: activityId };
  return {
    leaderboard: (limit: number, offset: number) =>
      dataOf(
        api.GET("/api/v1/fighter/activities/{activity_id}/leaderboard", {
          params: { path, query: { limit, offset } },
        }),
      ),
    history: (name: string, limit: number, offset: number) =>
      dataOf(
        api.GET("/api/v1/fighter/activities/{activity_id}/history", {
          params: { path, query: { name, limit, offset } },
        }),
      ),
  };
}
