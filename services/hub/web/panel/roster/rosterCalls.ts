/** Read a roster's file, then load it in batches, which is what shows progress. */

import { hub, ofEvent } from "@web/panel/hub";
import type { EventTabProps } from "@web/panel/manifest";
import { sendRequest } from "@web/shell/http";
import type { Schemas } from "../people/api";

export type Preview = Schemas["RosterPreview"];
export type Role = Preview["columns"][number]["role"];
export type Place = Pick<EventTabProps, "staff" | "event">;

export interface Layout {
  roles?: Role[];
  sheet?: string | undefined;
  headed?: boolean | undefined;
}

const MOST_IN_A_BATCH = 500;
// A request may have 1 MB, and a character may take three bytes.
const LONGEST_BATCH = 300_000;
const READING_MS = 180_000;

export async function readFile({ staff, event }: Place, file: Blob, layout: Layout) {
  const query = new URLSearchParams(layout.roles?.map((role) => ["roles", role]));
  if (layout.sheet) query.set("sheet", layout.sheet);
  if (layout.headed !== undefined) query.set("headed", String(layout.headed));
  const address = `/api/v1/hub/events/${event.id}/roster/imports?${query}`;
  const request = new Request(address, { method: "POST", body: file });
  const sending = { token: staff.token, timeoutMs: READING_MS, retryDelaysMs: [] };
  return (await (await sendRequest(request, sending)).json()) as Preview;
}

function batches<T>(items: readonly T[]): T[][] {
  const all: T[][] = [];
  let length = LONGEST_BATCH;
  for (const item of items) {
    const own = JSON.stringify(item).length;
    if (length + own > LONGEST_BATCH || all[all.length - 1]?.length === MOST_IN_A_BATCH) {
      all.push([]);
      length = 0;
    }
    all[all.length - 1]?.push(item);
    length += own;
  }
  return all;
}

/** Yields how many people each batch settled. Doing it all again changes nothing twice. */
export async function* load({ staff, event }: Place, preview: Preview, removing: boolean) {
  const api = hub(staff);
  for (const people of batches(preview.people)) {
    await api.POST("/api/v1/hub/events/{event_id}/roster", {
      ...ofEvent(event.id),
      body: { people },
    });
    yield people.length;
  }
  for (const ids of batches(removing ? preview.absent.map(({ id }) => id) : [])) {
    await api.POST("/api/v1/hub/events/{event_id}/roster/removals", {
      ...ofEvent(event.id),
      body: { participant_ids: ids },
    });
    yield ids.length;
  }
}
