import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point, Size } from "./shapes";

/** An element's size as it changes, and where a point of the screen lies in it. */
export function useBox<Kind extends HTMLElement>() {
  const ref = useRef<Kind>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () =>
      setSize({ width: element.clientWidth || 1, height: element.clientHeight || 1 });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  function corner(): Point {
    const box = ref.current?.getBoundingClientRect();
    return { x: box?.left ?? 0, y: box?.top ?? 0 };
  }
  function inside(point: Point): Point | null {
    const from = corner();
    const [x, y] = [point.x - from.x, point.y - from.y];
    return size && x >= 0 && y >= 0 && x < size.width && y < size.height ? { x, y } : null;
  }
  return { ref, size, corner, inside };
}

export const pointOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** A finger that strays further than this, in pixels, is no longer tapping. */
export const TAP_SLOP = 8;
