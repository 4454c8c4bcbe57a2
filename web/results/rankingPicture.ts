import { inkOn } from "../brand/colour";
import { currentLanguage, formatNumber } from "../shell/texts";
import { token } from "./look";
import { canvasOf, clipped, setType } from "./pictures";
import { texts } from "./texts";
import { detailsOf, type Heading, type RankedRow } from "./values";

const ROW = 58;
const PODIUM = 310;
const METALS = ["gold", "silver", "bronze"] as const;
/** For the first, the second and the third: which third of the width, and how tall. */
const STEPS = [
  [1, 190],
  [0, 150],
  [2, 120],
] as const;

type Row = RankedRow & { team?: string | null };
type Metals = Partial<Record<(typeof METALS)[number], string>>;

interface Sheet {
  pen: CanvasRenderingContext2D;
  width: number;
  columns: readonly Heading[];
  metals: Metals;
}

/** A list that starts with the first three draws them on a podium. */
export function drawRanking(
  rows: readonly Row[],
  columns: readonly Heading[],
  width: number,
  metals: Metals = {},
) {
  const winners = rows[0]?.position === 1 && rows.length >= 3 ? rows.slice(0, 3) : [];
  const rest = rows.slice(winners.length);
  const top = winners.length ? PODIUM + 18 : 0;
  const { canvas, pen } = canvasOf(width, top + rest.length * ROW - 6);
  const sheet = { pen, width, columns, metals };
  for (const row of winners) drawStep(sheet, row);
  for (const [index, row] of rest.entries()) drawRow(sheet, row, top + index * ROW);
  return canvas;
}

type Spot = [x: number, y: number, room: number];

function write({ pen }: Sheet, text: string, [x, y, room]: Spot, align: CanvasTextAlign) {
  pen.textAlign = align;
  pen.fillText(clipped(pen, text, room), x, y);
}

const nameOf = (row: Row) => row.name || texts[currentLanguage()].someone;
const pointsOf = (row: Row) => `${formatNumber(row.total_points)} pts`;
const notesOf = (row: Row, columns: readonly Heading[]) =>
  [row.team, ...detailsOf(row, columns)].filter(Boolean).join(" · ");

function metalOf({ metals }: Sheet, position: number): string | undefined {
  const metal = METALS[position - 1];
  return metal && (metals[metal] ?? token(metal));
}

function drawStep(sheet: Sheet, row: Row): void {
  const { pen, width, columns } = sheet;
  const [column, height] = STEPS[row.position - 1] ?? STEPS[2];
  const metal = metalOf(sheet, row.position) ?? token("surface");
  const room = width / 3 - 12;
  const middle = (column + 0.5) * (width / 3);
  const top = PODIUM - height;
  pen.fillStyle = metal;
  pen.fillRect(middle - room / 2, top, room, height);
  setType(pen, height * 0.38, 800, inkOn(metal));
  write(sheet, String(row.position), [middle, top + height * 0.38, room], "center");
  setType(pen, 24, 800, inkOn(metal));
  write(sheet, pointsOf(row), [middle, top + height * 0.75, room], "center");
  setType(pen, 15, 500, token("muted"));
  write(sheet, notesOf(row, columns), [middle, top - 20, room], "center");
  // A winner's name shrinks before it is cut.
  setType(pen, 28, 800, token("text"));
  const fit = Math.floor((28 * room) / pen.measureText(nameOf(row)).width);
  setType(pen, Math.max(13, Math.min(28, fit)), 800, token("text"));
  write(sheet, nameOf(row), [middle, top - 48, room], "center");
}

function drawRow(sheet: Sheet, row: Row, top: number): void {
  const { pen, width, columns } = sheet;
  const middle = top + 27;
  const metal = metalOf(sheet, row.position);
  pen.fillStyle = token("surface");
  pen.fillRect(0, top, width, ROW - 6);
  if (metal) {
    pen.fillStyle = metal;
    pen.beginPath();
    pen.arc(38, middle - 1, 18, 0, 2 * Math.PI);
    pen.fill();
  }
  setType(pen, 17, 800, metal ? inkOn(metal) : token("muted"));
  write(sheet, String(row.position), [38, middle, 72], "center");
  setType(pen, 20, 700, token("text"));
  write(sheet, nameOf(row), [80, middle, width * 0.41], "left");
  write(sheet, pointsOf(row), [width - 18, middle, width * 0.19], "right");
  setType(pen, 15, 500, token("muted"));
  write(sheet, notesOf(row, columns), [width * 0.79, middle, width * 0.28], "right");
}
