/** The cloud on a canvas, as the stage would show it. */

import type { Brand } from "@web/brand/brand";
import { schemeOf } from "@web/brand/scheme";
import { tokensOf } from "@web/brand/tokens";
import { token } from "@web/results/look";
import { canvasOf } from "@web/results/pictures";
import { fieldOf, frameOf } from "../cloud/field";
import { arrange } from "../cloud/layout";
import { inksOf, typesetter, WEIGHT } from "../cloud/lettering";
import { loadSilhouette, paintSilhouette } from "../cloud/silhouette";
import type { Look, Word } from "../view";

const HEIGHT = 560;
const MARGIN = 20;
const MOST_WORDS = 400;

export async function drawCloud(all: readonly Word[], look: Look, brand: Brand, width: number) {
  const family = tokensOf(brand, false)["--font-display"] ?? token("font-display");
  await document.fonts.load(`${WEIGHT} 16px ${family}`).catch(() => []);
  const link = look.layout === "shape" ? look.silhouette : null;
  const figure = link ? await loadSilhouette(link) : null;
  const room = { width: width - 2 * MARGIN, height: HEIGHT - 2 * MARGIN, smallest: 11 };
  const words = all.slice(0, MOST_WORDS).map(typesetter(family));
  const { placed } = arrange(words, fieldOf(look.layout, room, figure));

  const { ground, inkOf } = inksOf(brand);
  const { canvas, pen } = canvasOf(width, HEIGHT);
  pen.fillStyle = ground;
  pen.fillRect(0, 0, width, HEIGHT);
  pen.translate(MARGIN, MARGIN);
  if (figure) {
    const shadow = document.createElement("canvas");
    const { left, top, scale } = frameOf(figure, room.width, room.height);
    paintSilhouette(shadow, figure, schemeOf(brand).text);
    pen.globalAlpha = 0.08;
    pen.drawImage(shadow, left, top, figure.width * scale, figure.height * scale);
    pen.globalAlpha = 1;
  }
  pen.textAlign = "center";
  pen.textBaseline = "alphabetic";
  for (const word of words) {
    const at = placed.get(word.id);
    if (!at) continue;
    pen.save();
    pen.translate(at.x, at.y);
    pen.rotate(at.turned ? -Math.PI / 2 : 0);
    pen.font = `${WEIGHT} ${at.size}px ${family}`;
    pen.fillStyle = inkOf(word);
    word.lines.forEach((line, index) => {
      const baseline = (word.ascent + index - word.height / 2) * at.size;
      pen.fillText(line.trim(), 0, baseline, word.width * at.size);
    });
    pen.restore();
  }
  return { canvas, leftOut: all.length - placed.size };
}
