/** The only module that imports Chart.js, so that only a page with a chart loads it. */

import {
  ArcElement,
  BarController,
  BarElement,
  CategoryScale,
  type ChartConfiguration,
  DoughnutController,
  Chart as Drawing,
  Legend,
  LinearScale,
  type Plugin,
  Tooltip,
} from "chart.js";
import { colourOf, formatBar } from "./bars";
import { type Look, token } from "./look";
import { SCALE } from "./pictures";
import { plotOf } from "./plot";
import { type Chart, formatValue, wrapped } from "./values";

Drawing.register(ArcElement, BarController, BarElement, CategoryScale);
Drawing.register(DoughnutController, Legend, LinearScale, Tooltip);

const NARROW = 460;

function valuesOnBars(chart: Chart, lying: boolean): Plugin<"bar"> {
  return {
    id: "values",
    afterDatasetsDraw(drawing) {
      const pen = drawing.ctx;
      pen.save();
      pen.font = `700 13px ${token("font")}`;
      pen.fillStyle = token("text");
      pen.textAlign = lying ? "left" : "center";
      pen.textBaseline = "middle";
      for (const [index, { x, y }] of drawing.getDatasetMeta(0).data.entries()) {
        const bar = chart.bars[index];
        const text = bar ? formatBar(bar, chart.unit) : "";
        pen.fillText(text, lying ? x + 6 : x, lying ? y : y - 10);
      }
      pen.restore();
    },
  };
}

function bars(chart: Chart, look: Look, width: number): ChartConfiguration<"bar"> {
  const { lying, margin, names: labels } = plotOf(chart, width);
  const names = { grid: { display: false }, ticks: { autoSkip: false, color: token("text") } };
  const whole = chart.unit === "percent" && { suggestedMax: 100 };
  const amounts = { display: false, beginAtZero: true, ...whole };
  return {
    type: "bar",
    data: {
      labels,
      datasets: [
        {
          data: chart.bars.map(({ value }) => value),
          backgroundColor: chart.bars.map((bar) => colourOf(bar, look, look.primary)),
          borderRadius: 5,
          maxBarThickness: lying ? 22 : 64,
        },
      ],
    },
    options: {
      indexAxis: lying ? "y" : "x",
      layout: { padding: lying ? { right: margin } : { top: 22 } },
      scales: lying ? { x: amounts, y: names } : { x: names, y: amounts },
      plugins: { legend: { display: false }, tooltip: tooltip(chart) },
    },
    plugins: [valuesOnBars(chart, lying)],
  };
}

function pie(chart: Chart, look: Look, width: number): ChartConfiguration<"doughnut"> {
  return {
    type: "doughnut",
    data: {
      labels: chart.bars.map(
        (bar) => `${wrapped(bar.label, 24, 1)}: ${formatBar(bar, chart.unit)}`,
      ),
      datasets: [
        {
          data: chart.bars.map(({ value }) => value),
          backgroundColor: chart.bars.map((bar, at) => colourOf(bar, look, at)),
          borderWidth: chart.bars.length > 1 ? 2 : 0,
        },
      ],
    },
    options: {
      cutout: "60%",
      plugins: {
        legend: {
          position: width < NARROW ? "bottom" : "right",
          labels: { usePointStyle: true, padding: 16, color: token("text") },
        },
        tooltip: tooltip(chart),
      },
    },
  };
}

function tooltip({ bars, unit }: Chart) {
  type Item = { dataIndex: number };
  return {
    displayColors: false,
    callbacks: {
      title: ([item]: Item[]) => wrapped(bars[item?.dataIndex ?? 0]?.label ?? "", 40, 8),
      label: ({ dataIndex }: Item) => formatValue(bars[dataIndex]?.value, unit),
    },
  };
}

/** `still` draws at the canvas's own size, for a picture. Returns how to undo it. */
export function drawChart(
  canvas: HTMLCanvasElement,
  chart: Chart,
  look: Look,
  { width, still }: { width: number; still?: boolean },
): () => void {
  Drawing.defaults.font.family = token("font");
  Drawing.defaults.font.size = 13;
  const config = (chart.kind === "pie" ? pie : bars)(chart, look, width) as ChartConfiguration;
  config.options = {
    ...config.options,
    maintainAspectRatio: false,
    // It is drawn anew with each width and each refresh.
    animation: false,
    ...(still && { responsive: false, devicePixelRatio: SCALE }),
  };
  const drawing = new Drawing(canvas, config);
  return () => drawing.destroy();
}
