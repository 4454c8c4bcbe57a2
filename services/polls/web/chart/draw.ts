/** Chart.js draws and animates the shapes. Names stay in the page, where they wrap. */

import { prefersStillness } from "@web/kit/motion";
import {
  ArcElement,
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartConfiguration,
  DoughnutController,
  LinearScale,
  type Plugin,
} from "chart.js";
import type { Look } from "../view";
import type { Row } from "./rows";

Chart.register(ArcElement, BarController, BarElement, CategoryScale);
Chart.register(DoughnutController, LinearScale);

const SMALLEST_TYPE = 11;
const SMALLEST_LETTERED_SLICE = 0.28;
const ENTRIES = {
  grow: { duration: 900, easing: "easeOutQuart" },
  bounce: { duration: 1300, easing: "easeOutBounce" },
  fade: { duration: 0 },
  none: { duration: 0 },
} as const;
const UPDATE = { duration: 600, easing: "easeOutCubic" } as const;

export interface Plotted {
  shape: "columns" | "bar" | "ring";
  rows: readonly Row[];
  /** The votes that fill the scale. */
  most: number;
  look: Look;
  /** Over each column: a large line, and perhaps a small one. */
  captions?: readonly (readonly string[])[];
}

function typeOf(canvas: HTMLCanvasElement) {
  const { fontSize, fontFamily, color } = getComputedStyle(canvas);
  return { size: Number.parseFloat(fontSize), family: fontFamily, colour: color };
}

function writeCaptions(chart: Chart, { captions = [] }: Plotted): void {
  const { size, family, colour } = typeOf(chart.canvas);
  const pen = chart.ctx;
  const room = (chart.width / captions.length) * 0.94;
  const fonts = (scale: number) => [`800 ${scale}px ${family}`, `600 ${scale * 0.6}px ${family}`];
  const widths = captions.flatMap((lines) =>
    lines.map((line, at) => {
      pen.font = fonts(size)[at] ?? "";
      return pen.measureText(line).width;
    }),
  );
  const fitting = size * Math.min(1, room / Math.max(...widths));
  const lines = captions[0]?.length ?? 0;
  // Columns this narrow have a key beside them, which gives the same figures.
  if (fitting * (lines > 1 ? 0.6 : 1) < SMALLEST_TYPE) return;
  pen.fillStyle = colour;
  for (const [index, { x, y }] of chart.getDatasetMeta(0).data.entries()) {
    for (const [at, line] of (captions[index] ?? []).entries()) {
      pen.font = fonts(fitting)[at] ?? "";
      pen.fillText(line, x, y - fitting * (at ? 0.55 : lines > 1 ? 1.4 : 0.7));
    }
  }
}

function writeLetters(chart: Chart, { rows }: Plotted): void {
  const { family } = typeOf(chart.canvas);
  for (const [index, slice] of (chart.getDatasetMeta(0).data as ArcElement[]).entries()) {
    const row = rows[index];
    if (!row || slice.endAngle - slice.startAngle < SMALLEST_LETTERED_SLICE) continue;
    const { x, y } = slice.getCenterPoint(false);
    chart.ctx.font = `800 ${slice.outerRadius * 0.17}px ${family}`;
    chart.ctx.fillStyle = row.ink;
    chart.ctx.fillText(row.letter, x, y);
  }
}

function configOf(canvas: HTMLCanvasElement, plotted: Plotted) {
  const { shape, rows, most, look, captions } = plotted;
  const { size } = typeOf(canvas);
  const rounding = look.corners === "rounded" ? size * 0.4 : 0;
  const dataset = {
    data: rows.map(({ votes }) => votes),
    backgroundColor: rows.map(({ colour }) => colour),
    borderWidth: 0,
    borderRadius: rounding,
  };
  if (shape === "ring") {
    const whole = rows.filter(({ votes }) => votes).length < 2;
    return {
      dataset: { ...dataset, spacing: whole ? 0 : 3, borderRadius: whole ? 0 : rounding },
      options: { cutout: "52%", layout: { padding: 4 } },
    };
  }
  const lying = shape === "bar";
  const names = { display: false };
  const amounts = { display: false, min: 0, max: Math.max(most, 1) };
  return {
    dataset: {
      ...dataset,
      borderSkipped: lying ? false : "start",
      minBarLength: size * (lying ? 0.25 : 0.15),
      categoryPercentage: 1,
      barPercentage: lying ? 1 : 0.78,
    },
    options: {
      indexAxis: lying ? "y" : "x",
      layout: { autoPadding: false, padding: { top: size * (captions?.[0]?.length ?? 0) * 1.2 } },
      scales: lying ? { x: amounts, y: names } : { x: names, y: amounts },
    },
  };
}

/** A plot keeps its shape for life. Updating it moves each mark from where it is. */
export function draw(canvas: HTMLCanvasElement, first: Plotted) {
  let plotted = first;
  const writing: Plugin = {
    id: "writing",
    afterDatasetsDraw(chart) {
      chart.ctx.save();
      chart.ctx.textAlign = "center";
      chart.ctx.textBaseline = "middle";
      if (plotted.shape === "ring") writeLetters(chart, plotted);
      if (plotted.captions) writeCaptions(chart, plotted);
      chart.ctx.restore();
    },
  };

  function current(animation: object): ChartConfiguration {
    const { dataset, options } = configOf(canvas, plotted);
    return {
      type: plotted.shape === "ring" ? "doughnut" : "bar",
      data: { labels: plotted.rows.map(({ letter }) => letter), datasets: [dataset] },
      options: {
        ...options,
        responsive: false,
        maintainAspectRatio: false,
        events: [],
        animation: prefersStillness() ? false : animation,
        plugins: { legend: { display: false } },
      },
      plugins: [writing],
    } as ChartConfiguration;
  }

  const box = canvas.parentElement ?? canvas;
  Object.assign(canvas, { width: box.clientWidth, height: box.clientHeight });
  const chart = new Chart(canvas, current(ENTRIES[first.look.animation ?? "grow"]));
  // Chart.js's own resizing waits for animations, which can leave bars on different scales.
  const watcher = new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = box;
    if (width === chart.width && height === chart.height) return;
    chart.stop();
    chart.resize(width, height);
    chart.update("none");
  });
  watcher.observe(box);
  return {
    update(next: Plotted): void {
      if (JSON.stringify(next) === JSON.stringify(plotted)) return;
      plotted = next;
      const { data, options = {} } = current(UPDATE);
      chart.data.labels = data.labels;
      Object.assign(chart.data.datasets[0] ?? {}, data.datasets[0]);
      chart.options = options;
      chart.update();
    },
    destroy(): void {
      watcher.disconnect();
      chart.destroy();
    },
  };
}
