/** The settings as they are being written. The server judges them. */

import type { Question } from "@web/questions/editing/question";

export interface Prize {
  id: string;
  name: string;
  weight: number | null;
  no_prize?: boolean;
  alternative?: string | null;
  question?: Question | null;
}

export interface Segment {
  prize: string;
  start: number | null;
  end: number | null;
}

export interface Design {
  kind: "template" | "image" | "segment_images";
  image: string | null;
  segments: Segment[];
}

export interface Draft {
  prizes?: Prize[];
  design?: Design;
  gate?: { mode: string; seconds: number; on_wrong: string };
  points_per_right_answer?: number;
}

export function arcOf(segment: Segment) {
  const [start, end] = [segment.start ?? 0, segment.end ?? 0];
  return { start, width: end - start + (end < start ? 360 : 0) };
}

/** Equal segments from `offset`. Each place keeps its prize, and new ones take the next in turn. */
export function evenly(count: number, offset: number, old: Segment[], prizes: Prize[]): Segment[] {
  const edge = (at: number) => {
    const angle = (((offset + (360 * at) / count) % 360) + 360) % 360;
    return (Math.round(angle * 100) / 100) % 360;
  };
  return Array.from({ length: count }, (_, at) => ({
    prize: old[at]?.prize ?? prizes[at % prizes.length]?.id ?? "",
    start: count === 1 ? 0 : edge(at),
    end: count === 1 ? 360 : edge((at + 1) % count),
  }));
}
