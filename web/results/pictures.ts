/** Draw a chart or a ranking under the brand's band, and save it as an image. */

import { saveFile } from "./files";
import { type Look, token } from "./look";

export type PictureFormat = "png" | "jpg";

export interface Picture {
  title: string;
  subtitle: string;
  look: Look;
  /** Makes what goes under the band, at `SCALE` times this width. */
  body(width: number): Promise<HTMLCanvasElement>;
}

export const SCALE = 2;
const WIDTH = 960;
const BAND = 96;
const MARGIN = 36;

export function canvasOf(width: number, height: number) {
  const size = { width: width * SCALE, height: height * SCALE };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw");
  pen.scale(SCALE, SCALE);
  pen.textBaseline = "middle";
  return { canvas, pen };
}

export function setType(pen: CanvasRenderingContext2D, size: number, weight: number, ink: string) {
  pen.font = `${weight} ${size}px ${token("font")}`;
  pen.fillStyle = ink;
}

export function clipped(pen: CanvasRenderingContext2D, text: string, width: number): string {
  const letters = [...text];
  if (pen.measureText(text).width <= width) return text;
  while (letters.length && pen.measureText(`${letters.join("")}…`).width > width) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

function isLight(colour: string): boolean {
  const part = (at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  return 0.299 * part(1) + 0.587 * part(3) + 0.114 * part(5) > 140;
}

/** Returns the width that it took. A logo that fails to load is left out. */
async function drawLogo(pen: CanvasRenderingContext2D, link: string): Promise<number> {
  const logo = Object.assign(new Image(), { src: link });
  try {
    await logo.decode();
  } catch {
    return 0;
  }
  const scale = Math.min(170 / logo.width, 56 / logo.height);
  const [width, height] = [logo.width * scale, logo.height * scale];
  pen.drawImage(logo, WIDTH - MARGIN - width, (BAND - height) / 2, width, height);
  return width + MARGIN;
}

export async function savePicture({ title, subtitle, look, body }: Picture, format: PictureFormat) {
  const drawn = await body(WIDTH - 2 * MARGIN);
  const height = drawn.height / SCALE;
  const { canvas, pen } = canvasOf(WIDTH, BAND + height + 2 * MARGIN);
  // JPG has no transparency, and would turn it black.
  pen.fillStyle = token("raised");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = look.band;
  pen.fillRect(0, 0, WIDTH, BAND);
  pen.fillStyle = look.primary;
  pen.fillRect(0, BAND, WIDTH, 4);
  const room = WIDTH - 2 * MARGIN - (look.logo ? await drawLogo(pen, look.logo) : 0);
  const ink = token(isLight(look.band) ? "text" : "raised");
  setType(pen, 28, 800, ink);
  pen.fillText(clipped(pen, title, room), MARGIN, 37);
  setType(pen, 16, 500, ink);
  pen.fillText(clipped(pen, subtitle, room), MARGIN, 67);
  pen.drawImage(drawn, MARGIN, BAND + MARGIN, drawn.width / SCALE, height);

  const type = format === "png" ? "image/png" : "image/jpeg";
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, type, 0.92));
  if (!blob) throw new Error("The picture could not be encoded");
  const words = `${subtitle.slice(0, 60)} ${title}`.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  saveFile(blob, `${words?.join("-")}.${format}`);
}
