import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { bestGrid, type Grid, gridOf } from "./grid";

/** The grid for the element given `ref`: the level's own columns, or else those that suit it. */
export function useGrid(cards: number, columns: number | null | undefined) {
  const ref = useRef<HTMLDivElement>(null);
  const [grid, setGrid] = useState<Grid>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const box = entry?.contentRect;
      if (!box?.width || !box.height) return;
      setGrid((old) =>
        columns ? gridOf(cards, columns, box) : bestGrid(cards, box, old?.columns),
      );
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [cards, columns]);
  return { ref, grid };
}
