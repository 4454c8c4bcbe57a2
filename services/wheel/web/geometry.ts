/** The wheel is drawn around (0, 0). Angles are degrees clockwise from the top. */

export const RADIUS = 100;

export interface Arc {
  start: number;
  width: number;
}

export const turned = (degrees: number) => ((degrees % 360) + 360) % 360;

export function pointAt(angle: number, radius = RADIUS) {
  const radians = (angle * Math.PI) / 180;
  return { x: radius * Math.sin(radians), y: -radius * Math.cos(radians) };
}

/** In two arcs, so that a whole circle can be one too. */
export function wedge({ start, width }: Arc): string {
  const [from, middle, to] = [0, 0.5, 1].map((share) => {
    const { x, y } = pointAt(start + width * share);
    return `${x.toFixed(3)} ${y.toFixed(3)}`;
  });
  const arc = `A${RADIUS} ${RADIUS} 0 0 1`;
  return `M${width < 360 ? "0 0L" : ""}${from}${arc} ${middle}${arc} ${to}Z`;
}

/** -1 in a gap. */
export const arcAt = (arcs: readonly Arc[], angle: number) =>
  arcs.findIndex(({ start, width }) => turned(angle - start) < width);
