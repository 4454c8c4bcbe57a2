import { useEffect, useRef, useState } from "preact/hooks";
import { formatNumber, useLanguage } from "../shell/texts";
import { prefersStillness } from "./motion";

const DURATION_MS = 800;

/** A number that runs to each new value; on mount too, when given `from`. */
export function CountUp({ value, from = value }: { value: number; from?: number }) {
  useLanguage();
  const [shown, setShown] = useState(from);
  const reached = useRef(shown);
  reached.current = shown;
  useEffect(() => {
    const origin = reached.current;
    if (origin === value || prefersStillness()) return setShown(value);
    const began = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const left = Math.max(0, 1 - (performance.now() - began) / DURATION_MS);
      setShown(left ? Math.round(value - (value - origin) * left ** 3) : value);
      if (left) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return <span class="numeric">{formatNumber(shown)}</span>;
}
