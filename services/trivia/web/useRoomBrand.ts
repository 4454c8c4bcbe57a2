import type { Brand } from "@web/brand/brand";
import { useBrand } from "@web/brand/useBrand";
import { sendRequest } from "@web/shell/http";
import { useLoad } from "@web/shell/requests";

/** A question may be running behind the wait, so a slow answer is given up on. */
async function overrideOf(activityId: string | null | undefined) {
  const cover = new Request(`/api/v1/trivia/activities/${activityId}/cover`);
  const brand: Brand | null = activityId
    ? await sendRequest(cover, { retryDelaysMs: [], timeoutMs: 3000 })
        .then(async (reply) => (await reply.json()).brand)
        .catch(() => null)
    : null;
  return { activityId, brand };
}

/** A room wears its event's kit, and the override of the activity that it was opened from. */
export function useRoomBrand(room?: { event_id: string; activity_id: string | null }): void {
  const activityId = room?.activity_id;
  const { data } = useLoad(() => overrideOf(activityId), [activityId]);
  useBrand(room?.event_id, activityId && data?.activityId !== activityId ? "pending" : data?.brand);
}
