import { useEffect, useRef, useState } from "preact/hooks";
import { Table } from "../kit/Table";
import { useLoad } from "../shell/requests";
import { useTexts } from "../shell/texts";
import { formatBar } from "./bars";
import type { Look } from "./look";
import { PictureButtons } from "./PictureButtons";
import { canvasOf } from "./pictures";
import { plotOf } from "./plot";
import { texts } from "./texts";
import type { Chart } from "./values";

/** Until the card has been measured. */
const USUAL_WIDTH = 440;

interface ChartProps {
  chart: Chart;
  look: Look;
}

export function ChartCard({ chart, look, subtitle }: ChartProps & { subtitle: string }) {
  const t = useTexts(texts);
  const drawable = chart.bars.some(({ value }) => value);

  async function body(width: number): Promise<HTMLCanvasElement> {
    const { drawChart } = await import("./drawChart");
    const { height } = plotOf(chart, width);
    const scratch = Object.assign(document.createElement("canvas"), { width, height });
    const { canvas, pen } = canvasOf(width, height);
    const undo = drawChart(scratch, chart, look, { width, still: true });
    pen.drawImage(scratch, 0, 0, width, height);
    undo();
    return canvas;
  }

  return (
    <section class="results-card">
      <h3>{chart.title}</h3>
      {drawable ? (
        <>
          <Drawn chart={chart} look={look} />
          <div class="results-card-foot">
            <details>
              <summary>{t.asTable}</summary>
              <Table
                label={`${t.asTable}: ${chart.title}`}
                rows={chart.bars.map((bar, index) => ({ ...bar, index }))}
                keyOf={({ index }) => String(index)}
                columns={[
                  { header: t.item, cell: ({ label }) => label },
                  {
                    header: t.value,
                    cell: (bar) => formatBar(bar, chart.unit),
                    numeric: true,
                  },
                ]}
              />
            </details>
            <PictureButtons title={chart.title} {...{ subtitle, look, body }} />
          </div>
        </>
      ) : (
        <p class="results-nothing muted">{t.noBars}</p>
      )}
    </section>
  );
}

function Drawn({ chart, look }: ChartProps) {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, setWidth] = useState(0);
  const { data: library } = useLoad(() => import("./drawChart"), []);
  const said = chart.bars.map((bar) => `${bar.label}: ${formatBar(bar, chart.unit)}`);

  useEffect(() => {
    // Labels are wrapped to the width, in steps, so that dragging a window redraws seldom.
    const watcher = new ResizeObserver(([seen]) =>
      setWidth(Math.floor((seen?.contentRect.width ?? 0) / 20) * 20),
    );
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);
  useEffect(() => {
    if (!library || !canvas.current || !width) return;
    return library.drawChart(canvas.current, chart, look, { width });
  }, [library, JSON.stringify(chart), look, width]);

  return (
    <div
      ref={frame}
      class="results-chart"
      style={{ height: `${plotOf(chart, width || USUAL_WIDTH).height}px` }}
      role="img"
      aria-label={`${chart.title}. ${said.join("; ")}`}
    >
      <canvas ref={canvas} />
    </div>
  );
}
