/** The event's brand, as charts and pictures use it. The panel itself stays unbranded. */

import type { Brand } from "../brand/brand";
import { call } from "../engine/calls";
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

/** Undefined while it loads. If hub is away, the default look. */
export function useLook(eventId: string): Look | undefined {
  const wanted = { game: "hub", path: `/events/${eventId}/brand`, token: null };
  return useLoad(() => call<Brand>(wanted).then(lookOf, () => lookOf({})), [eventId]).data;
}
