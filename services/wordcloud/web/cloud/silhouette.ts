/** Read the figure out of an uploaded picture. */

import type { Silhouette } from "./field";
import { penOf } from "./lettering";

const SIDE = 400;

/** What is opaque; or, in a picture with no transparency, what differs from its corner. */
function figureOf({ data, width, height }: ImageData): Silhouette | null {
  const channel = (pixel: number, index: number) => data[pixel * 4 + index] ?? 0;
  const pixels = Array.from({ length: width * height }, (_, pixel) => pixel);
  const opaque = pixels.filter((pixel) => channel(pixel, 3) > 127);
  const differs = (pixel: number) =>
    [0, 1, 2].some((index) => Math.abs(channel(pixel, index) - channel(0, index)) > 48);
  const figure = opaque.length < pixels.length * 0.98 ? opaque : pixels.filter(differs);
  if (figure.length < pixels.length / 100) return null;

  let [left, right, top, bottom] = [width, 0, height, 0];
  for (const pixel of figure) {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
  }
  const solid = new Uint8Array((right - left) * (bottom - top));
  for (const pixel of figure) {
    solid[(Math.floor(pixel / width) - top) * (right - left) + (pixel % width) - left] = 1;
  }
  return { width: right - left, height: bottom - top, solid };
}

/** Null if it is blank or does not load. The words then take the whole box. */
export async function loadSilhouette(link: string): Promise<Silhouette | null> {
  const image = Object.assign(new Image(), { src: link });
  try {
    await image.decode();
  } catch {
    return null;
  }
  const ratio = image.naturalWidth / image.naturalHeight || 1;
  const [width, height] = [Math.min(1, ratio), Math.min(1, 1 / ratio)].map((share) =>
    Math.ceil(SIDE * share),
  ) as [number, number];
  const pen = penOf(Object.assign(document.createElement("canvas"), { width, height }));
  pen.drawImage(image, 0, 0, width, height);
  return figureOf(pen.getImageData(0, 0, width, height));
}

/** The figure in one colour, so that the shape shows before words have filled it. */
export function paintSilhouette(canvas: HTMLCanvasElement, figure: Silhouette, colour: string) {
  const { width, height, solid } = figure;
  const pen = penOf(Object.assign(canvas, { width, height }));
  const pixels = pen.createImageData(width, height);
  solid.forEach((on, at) => {
    pixels.data[at * 4 + 3] = on * 255;
  });
  pen.putImageData(pixels, 0, 0);
  pen.globalCompositeOperation = "source-in";
  pen.fillStyle = colour;
  pen.fillRect(0, 0, width, height);
}
