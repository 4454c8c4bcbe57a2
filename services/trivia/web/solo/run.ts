import type { PlayProps } from "@web/engine/ActivityPage";
import type { components } from "../api.generated";

export type RunView = components["schemas"]["RunView"];
export type Action = components["schemas"]["Action"];
export type RunProps = PlayProps<RunView, Action>;

/** As a stopwatch shows it: 1:05, or 1:01:05. */
export function writeSeconds(seconds: number): string {
  const two = (part: number) => String(part).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
