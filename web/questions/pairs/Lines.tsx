import { useRef } from "preact/hooks";
import { tint } from "./items";
import type { Line } from "./joins";
import type { Drag } from "./useDrag";

/** Rows are equally tall, so a unit of the drawing is a row down and the gutter across. */
function curve(from: number, x: number, y: number): string {
  return `M0 ${from + 0.5}C${x / 2} ${from + 0.5} ${x / 2} ${y} ${x} ${y}`;
}

export function Lines(props: { rows: number; lines: readonly Line[]; drag: Drag | null }) {
  const { rows, lines, drag } = props;
  const gutter = useRef<HTMLDivElement>(null);
  const box = drag && gutter.current?.getBoundingClientRect();
  return (
    <div ref={gutter} class="pairs-gutter">
      <svg viewBox={`0 0 1 ${rows}`} preserveAspectRatio="none" aria-hidden="true">
        {lines.map(({ id, from, to, state }) => (
          <path key={id} d={curve(from, 1, to + 0.5)} style={tint(from)} data-state={state} />
        ))}
        {drag && box && (
          <path
            d={curve(
              drag.from,
              (drag.x - box.x) / box.width,
              ((drag.y - box.y) * rows) / box.height,
            )}
            data-state="drawn"
          />
        )}
      </svg>
    </div>
  );
}
