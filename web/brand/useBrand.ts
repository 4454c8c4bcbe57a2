import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { sendRequest } from "../shell/http";
import { readStored, writeStored } from "../shell/storage";
import { type Brand, inherit } from "./brand";
import { holdCurtain } from "./curtain";
import { dress } from "./dress";

const PATIENCE_MS = 4000;

/** What hub has said since this page loaded, so that moving between screens waits for nothing. */
const heard = new Map<string, Brand>();

async function fetchKit(eventId: string): Promise<Brand> {
  const request = new Request(`${location.origin}/api/v1/hub/events/${eventId}/brand`);
  const kit: Brand = await (await sendRequest(request, { retryDelaysMs: [300] })).json();
  heard.set(eventId, kit);
  writeStored(`brand:${eventId}`, kit);
  return kit;
}

/** Undefined while it is on its way. When hub is slow or away, the last one seen, or none. */
function useKit(eventId: string | undefined): Brand | undefined {
  const [loaded, setLoaded] = useState<{ eventId: string; kit: Brand }>();
  useEffect(() => {
    if (!eventId) return;
    let current = true;
    const settle = (kit: Brand) => current && setLoaded({ eventId, kit });
    const makeDo = () => settle(readStored<Brand>(`brand:${eventId}`) ?? {});
    const timer = setTimeout(makeDo, PATIENCE_MS);
    fetchKit(eventId)
      .then(settle, makeDo)
      .then(() => clearTimeout(timer));
    return () => {
      current = false;
    };
  }, [eventId]);
  if (!eventId) return undefined;
  return loaded?.eventId === eventId ? loaded.kit : heard.get(eventId);
}

/**
 * Dress the document in an event's kit and an activity's override, for as long as this is mounted.
 * Returns whether the page may show. Until then it is hidden, so a page need not check.
 */
export function useBrand(
  eventId: string | undefined,
  override?: Brand | "pending" | null,
): boolean {
  const kit = useKit(eventId);
  const brand = kit && override !== "pending" ? inherit(kit, override) : undefined;
  useLayoutEffect(() => {
    if (brand) return dress(brand);
    return eventId ? holdCurtain() : undefined;
  }, [eventId, JSON.stringify(brand)]);
  return !eventId || brand !== undefined;
}
