/** A game's results as every service sends them, and their values in words. */

import { currentLanguage, formatNumber } from "../shell/texts";

export type Unit = "text" | "number" | "percent" | "duration" | "time" | "boolean";
export type Value = string | number | boolean | null;

export interface Heading {
  key: string;
  title: string;
  unit: Unit;
}

export interface Figure {
  key: string;
  label: string;
  value: Value;
  unit: Unit;
}

export interface Chart {
  key: string;
  title: string;
  kind: "bars" | "horizontal_bars" | "pie";
  bars: { label: string; value: number }[];
  unit: Unit;
}

export interface RankedRow {
  position: number;
  participant_id: string;
  name: string;
  total_points: number;
  total_time_ms: number | null;
  figures?: Record<string, number | string> | null;
}

export interface OfferedTable {
  name: string;
  title: string;
  /** What the values of a grid mean. Other tables have none. */
  legend: string | null;
  columns: Heading[];
}

export interface Results {
  figures: Figure[];
  charts: Chart[];
  tables: OfferedTable[];
  ranking_columns: Heading[];
  empty: boolean;
  sample_ranking: RankedRow[] | null;
}

export function formatDuration(milliseconds: number): string {
  const tenths = Math.round(milliseconds / 100);
  const minutes = Math.floor(tenths / 600);
  const seconds = `${formatNumber((tenths % 600) / 10)} s`;
  return minutes ? `${formatNumber(minutes)} min ${seconds}` : seconds;
}

export function formatValue(value: Value | undefined, unit: Unit, timeZone?: string): string {
  const language = currentLanguage();
  if (value === null || value === undefined) return "—";
  if (typeof value === "boolean") return value ? { es: "Sí", en: "Yes" }[language] : "No";
  if (unit === "time") {
    return new Date(value).toLocaleString(language, {
      day: "numeric",
      month: "short",
      hour: "numeric",
      minute: "2-digit",
      timeZone,
    });
  }
  if (typeof value === "string") return value;
  if (unit === "duration") return formatDuration(value);
  const sign = unit === "percent" ? { es: " %", en: "%" }[language] : "";
  return formatNumber(Math.round(value * 100) / 100) + sign;
}

/** What a ranking says of a play beside its points: the game's own figures, then the time. */
export function detailsOf(row: RankedRow, columns: readonly Heading[]): string[] {
  const figures = columns.flatMap(({ key, title, unit }) => {
    const value = row.figures?.[key];
    if (value === undefined || value === "—") return [];
    // A prize's name says what it is; a number does not.
    return typeof value === "string" ? value : `${title}: ${formatValue(value, unit)}`;
  });
  return row.total_time_ms === null ? figures : [...figures, formatDuration(row.total_time_ms)];
}

/** Lines of at most `letters`, broken between words where possible, and at most `most` of them. */
export function wrapped(text: string, letters: number, most: number): string[] {
  const pattern = new RegExp(`\\S.{0,${letters - 1}}(?= |$)|\\S{${letters}}`, "gu");
  const lines: string[] = text.replace(/\s+/g, " ").trim().match(pattern) ?? [];
  if (lines.length <= most) return lines;
  const last = [...(lines[most - 1] ?? "")].slice(0, letters - 1).join("");
  return [...lines.slice(0, most - 1), `${last}…`];
}
