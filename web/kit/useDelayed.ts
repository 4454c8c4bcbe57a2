import { useEffect, useState } from "preact/hooks";

/** The value as it was `ms` ago. The first one is given at once. */
export function useDelayed<T>(value: T | undefined, ms = 0): T | undefined {
  const [shown, setShown] = useState(value);
  useEffect(() => {
    // Never cancelled: each value has its turn, however soon the next one comes.
    if (shown === undefined) setShown(value);
    else if (ms) setTimeout(setShown, ms, value);
  }, [value]);
  return ms ? (shown ?? value) : value;
}
