import { currentLanguage, formatNumber } from "../shell/texts";
import { token } from "./look";
import { canvasOf, clipped, setType } from "./pictures";
import { texts } from "./texts";
import { detailsOf, type Heading, type RankedRow } from "./values";

const ROW = 58;
const METALS = ["gold", "silver", "bronze"];

export function drawRanking(
  rows: readonly RankedRow[],
  columns: readonly Heading[],
  width: number,
) {
  const { canvas, pen } = canvasOf(width, rows.length * ROW - 6);
  for (const [index, row] of rows.entries()) {
    const middle = index * ROW + 26;
    const metal = METALS[row.position - 1];
    const write = (text: string, x: number, align: CanvasTextAlign, room: number) => {
      pen.textAlign = align;
      pen.fillText(clipped(pen, text, room), x, middle + 1);
    };
    pen.fillStyle = token("surface");
    pen.fillRect(0, index * ROW, width, ROW - 6);
    pen.fillStyle = token(metal ?? "raised");
    pen.beginPath();
    pen.arc(32, middle, 18, 0, 2 * Math.PI);
    pen.fill();
    setType(pen, 17, 800, token("text"));
    write(String(row.position), 32, "center", 36);
    setType(pen, 20, 700, token("text"));
    write(row.name || texts[currentLanguage()].someone, 66, "left", width * 0.42);
    write(`${formatNumber(row.total_points)} pts`, width - 18, "right", width * 0.19);
    setType(pen, 15, 500, token("muted"));
    write(detailsOf(row, columns).join(" · "), width * 0.79, "right", width * 0.28);
  }
  return canvas;
}
