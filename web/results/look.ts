/** The event's brand, as charts and pictures use it. The panel itself stays unbranded. */

import { type Brand, inherit } from "../brand/brand";
import { call } from "../engine/calls";
import type { ActivityAddress, Cover } from "../engine/play";
import { useLoad } from "../shell/requests";

export interface Look {
  band: string;
  primary: string;
  palette: readonly string[];
  logo: string | null;
}

export const token = (name: string) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

function lookOf(brand: Brand): Look {
  return {
    band: brand.header ?? brand.background ?? token("text"),
    primary: brand.primary ?? token("primary"),
    palette: brand.palette ?? [1, 2, 3, 4, 5, 6, 7, 8].map((n) => token(`option-${n}`)),
    logo: brand.logo_position === "hidden" ? null : (brand.logo ?? null),
  };
}

/** The event's, under a published activity's own. Undefined while it loads. */
export function useLook(eventId: string, activity?: ActivityAddress): Look | undefined {
  const read = <T>(game: string, path: string) =>
    call<T>({ game, path, token: null }).catch(() => undefined);
  return useLoad(async () => {
    const [kit, cover] = await Promise.all([
      read<Brand>("hub", `/events/${eventId}/brand`),
      activity && read<Cover>(activity.game, `/activities/${activity.id}/cover`),
    ]);
    return lookOf(inherit(kit ?? {}, cover?.brand));
  }, [eventId, activity?.id]).data;
}
