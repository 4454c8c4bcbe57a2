/** How one bar, or slice, of a chart is coloured and captioned. */

import type { Look } from "./look";
import { formatValue, type Unit } from "./values";

interface Bar {
  value: number;
  percent?: number | null;
  /** A colour, or a place in the brand's palette. */
  colour?: string | number | null;
}

export function formatBar({ value, percent }: Bar, unit: Unit): string {
  const amount = formatValue(value, unit);
  return typeof percent === "number" ? `${formatValue(percent, "percent")} · ${amount}` : amount;
}

export function colourOf({ colour }: Bar, { palette }: Look, usual: string | number) {
  const wanted = colour ?? usual;
  return typeof wanted === "string" ? wanted : palette[wanted % palette.length];
}
