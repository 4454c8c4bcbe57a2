import type { Brand } from "./brand";

export type Place = Exclude<NonNullable<Brand["logo_position"]>, "hidden">;

export interface PlacedLogo {
  link: string;
  place: Place;
  scale: number;
}

export const TOP: Place[] = ["top_left", "top_centre", "top_right"];

export function logosOf(brand: Brand): PlacedLogo[] {
  const both = [
    [brand.logo, brand.logo_position ?? "top_left", brand.logo_size],
    [brand.alternate_logo, brand.alternate_logo_position ?? "bottom", brand.alternate_logo_size],
  ] as const;
  return both.flatMap(([link, place, size]) =>
    link && place !== "hidden" ? [{ link, place, scale: (size ?? 100) / 100 }] : [],
  );
}

/** The stage's height in rem: it grows by its rows of logos, so that a game keeps all its room. */
export function stageRows(brand: Brand): number {
  const row = (place: Place, height: number) => {
    const there = logosOf(brand).filter((logo) => logo.place === place);
    return Math.max(0, ...there.map((logo) => logo.scale * height + 0.75));
  };
  return 40 + row("centre", 3.6) + row("bottom", 2.2) + row("under_chart", 2.2);
}

/** A client with a logo of its own, even one that it hides, is never shown ours. */
export const hasLogo = (brand: Brand) => Boolean(brand.logo ?? brand.alternate_logo);
