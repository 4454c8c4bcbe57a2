/** Between instants and what the clocks of an event's time zone read. */

const DAY_MS = 86_400_000;

export const browserZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone || "UTC";

/** "America/Argentina/Buenos_Aires" reads "Buenos Aires". */
export const zoneCity = (zone: string) => zone.replace(/.*\//, "").replace(/_/g, " ");

/** "Colombia Standard Time". Where clocks change, the name depends on the instant. */
export function zoneName(instant: string | number, timeZone: string, language: string): string {
  const format = new Intl.DateTimeFormat(language, { timeZone, timeZoneName: "long" });
  const parts = format.formatToParts(new Date(instant));
  const name = parts.find(({ type }) => type === "timeZoneName")?.value ?? timeZone;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** As a `datetime-local` input holds it: "2031-05-04T18:30". */
export function wallTime(instant: string | number, timeZone: string): string {
  const two = "2-digit";
  const parts = new Intl.DateTimeFormat("en", {
    timeZone,
    hourCycle: "h23",
    year: "numeric",
    month: two,
    day: two,
    hour: two,
    minute: two,
  }).formatToParts(new Date(instant));
  const at = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return `${at.year?.padStart(4, "0")}-${at.month}-${at.day}T${at.hour}:${at.minute}`;
}

/** A time that happens twice is the first; one that the clocks skip moves forward with them. */
export function instantOf(wall: string, timeZone: string): string {
  const naive = Date.parse(`${wall}Z`);
  const withOffsetAt = (near: number) =>
    naive - (Date.parse(`${wallTime(near, timeZone)}Z`) - near);
  const [before, after] = [withOffsetAt(naive - DAY_MS), withOffsetAt(naive + DAY_MS)];
  const instant = [before, after].find((one) => wallTime(one, timeZone) === wall) ?? before;
  return new Date(instant).toISOString();
}

export function formatMoment(instant: string, timeZone: string, language: string): string {
  return new Date(instant).toLocaleString(language, {
    timeZone,
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}
