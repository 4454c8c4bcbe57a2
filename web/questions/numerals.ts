/** Numbers as people write them, with either mark for decimals and either for thousands. */

import type { Language } from "../shell/texts";

const LARGEST = 1e15;

function readWith(digits: string, decimal: string, thousands: string): number | null {
  const whole = `\\d*|[1-9]\\d{0,2}(?:[${thousands} ']\\d{3})+`;
  if (!new RegExp(`^(?:${whole})(?:[${decimal}]\\d*)?$`).test(digits)) return null;
  return Number(
    digits
      .replace(decimal, "d")
      .replace(/[., ']/g, "")
      .replace("d", "."),
  );
}

/** All that a text may mean, largest first: nothing, one number, or two, as for "1.234". */
export function readingsOf(text: string): number[] {
  const [, minus, digits = ""] =
    /^(?:([-−])|\+)? ?(.*)$/.exec(text.trim().replace(/\s+/g, " ")) ?? [];
  if (!/\d/.test(digits)) return [];
  const sizes = new Set([readWith(digits, ",", "."), readWith(digits, ".", ",")]);
  return [...sizes]
    .filter((size): size is number => size !== null && size <= LARGEST)
    .sort((a, b) => b - a)
    .map((size) => (minus && size ? -size : size));
}

/** Thousands are set apart by spaces, so the only mark is the decimal one. */
export function writeNumber(value: number, language: Language): string {
  const english = value.toLocaleString("en", { maximumSignificantDigits: 16 });
  return english.replace(/,/g, "\u00a0").replace(".", language === "es" ? "," : ".");
}
