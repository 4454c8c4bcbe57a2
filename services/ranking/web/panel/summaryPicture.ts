import { type Look, token } from "@web/results/look";
import { canvasOf, clipped, setType } from "@web/results/pictures";
import { plotOf } from "@web/results/plot";
import { formatValue, type Results } from "@web/results/values";

const ACROSS = 3;
const TILE = 84;
const GAP = 12;
const TITLE = 56;

/** The figures as tiles, and each chart under them. */
export async function drawSummary(
  { figures, charts }: Pick<Results, "figures" | "charts">,
  look: Look,
  width: number,
  zone: string,
) {
  const { drawChart } = await import("@web/results/drawChart");
  const drawable = charts.filter(({ bars }) => bars.some(({ value }) => value));
  let top = Math.ceil(figures.length / ACROSS) * (TILE + GAP) - GAP;
  const tall = drawable.reduce((sum, chart) => sum + TITLE + plotOf(chart, width).height, top);
  const { canvas, pen } = canvasOf(width, tall);
  const tile = (width + GAP) / ACROSS - GAP;
  for (const [index, { label, value, unit }] of figures.entries()) {
    const x = (index % ACROSS) * (tile + GAP);
    const y = Math.floor(index / ACROSS) * (TILE + GAP);
    pen.fillStyle = token("surface");
    pen.fillRect(x, y, tile, TILE);
    setType(pen, 15, 600, token("muted"));
    pen.fillText(clipped(pen, label, tile - 32), x + 16, y + 24);
    setType(pen, 28, 800, token("text"));
    pen.fillText(clipped(pen, formatValue(value, unit, zone), tile - 32), x + 16, y + 56);
  }
  for (const chart of drawable) {
    const { height } = plotOf(chart, width);
    setType(pen, 19, 800, token("text"));
    pen.fillText(clipped(pen, chart.title, width), 0, top + TITLE - 20);
    const scratch = Object.assign(document.createElement("canvas"), { width, height });
    const undo = drawChart(scratch, chart, look, { width, still: true });
    pen.drawImage(scratch, 0, top + TITLE, width, height);
    undo();
    top += TITLE + height;
  }
  return canvas;
}
