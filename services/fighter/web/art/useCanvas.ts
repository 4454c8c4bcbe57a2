import { useEffect, useRef } from "preact/hooks";
import type { Pen } from "./puppet";

const MOST_PIXELS = 2_600_000;
const SLOW_MS = 50;
const PATIENCE = 15;
const LEAST_QUALITY = 0.5;

/** Return false to draw no more until the canvas changes size. */
type Draw = (seconds: number) => boolean;

/** A canvas as sharp as its screen, drawn at the display's rate. `prepare` runs when `keys` change. */
export function useCanvas(prepare: (pen: Pen) => Draw, keys: readonly unknown[]) {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current;
    const pen = canvas?.getContext("2d");
    if (!canvas || !pen) return;
    const draw = prepare(pen);
    let [request, drawnAt, slowFrames, quality] = [0, 0, 0, 1];

    const frame = () => {
      const now = performance.now();
      slowFrames = now - drawnAt > SLOW_MS ? slowFrames + 1 : 0;
      drawnAt = now;
      // A device that cannot keep up gets fewer pixels, so that it still has time for the keys.
      if (slowFrames > PATIENCE && quality > LEAST_QUALITY) {
        [slowFrames, quality] = [0, quality * 0.7];
        fit();
      } else if (draw(now / 1000)) request = requestAnimationFrame(frame);
    };
    const fit = () => {
      const { clientWidth: width, clientHeight: height } = canvas;
      cancelAnimationFrame(request);
      if (!width || !height) return;
      const density = Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / (width * height)));
      canvas.width = width * density * quality;
      canvas.height = height * density * quality;
      frame();
    };

    const observer = new ResizeObserver(fit);
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(request);
    };
  }, keys);
  return ref;
}
