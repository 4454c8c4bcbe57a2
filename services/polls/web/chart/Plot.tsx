import { useLoad } from "@web/shell/requests";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { draw, Plotted } from "./draw";

/** Fills its box. Chart.js is fetched when the first plot appears. */
export function Plot(plotted: Plotted) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawing = useRef<ReturnType<typeof draw> | null>(null);
  const { data: library } = useLoad(() => import("./draw"), []);
  useEffect(() => {
    if (!library || !canvas.current) return;
    drawing.current ??= library.draw(canvas.current, plotted);
    drawing.current.update(plotted);
  });
  useLayoutEffect(() => () => drawing.current?.destroy(), []);
  return (
    <div class="poll-plot" data-shape={plotted.shape} aria-hidden="true">
      <div>
        <canvas ref={canvas} />
      </div>
    </div>
  );
}
