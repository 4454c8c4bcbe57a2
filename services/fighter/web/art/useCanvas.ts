import { useEffect, useRef } from "preact/hooks";
import type { Pen } from "./puppet";

const MOST_PIXELS = 2_600_000;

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
    let request = 0;
    const frame = () => {
      if (draw(performance.now() / 1000)) request = requestAnimationFrame(frame);
    };
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = canvas;
      cancelAnimationFrame(request);
      if (!width || !height) return;
      const density = Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / (width * height)));
      canvas.width = width * density;
      canvas.height = height * density;
      frame();
    });
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(request);
    };
  }, keys);
  return ref;
}
