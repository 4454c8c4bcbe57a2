/** Which question an editor has open, for the preview in the frame beside it. */

import { useEffect, useState } from "preact/hooks";

// Frames of one tab share this storage, and it outlives the preview's reload after each edit.
const KEY = "engage:spotlight";

function read(): number | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

function write(index: number | null): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(index));
  } catch {
    // Then the preview only moves by its own buttons.
  }
}

/** In the editor. */
export function useSpotlightOn(index: number | null): void {
  useEffect(() => write(index), [index]);
  useEffect(() => () => write(null), []);
}

/** In the preview, which may move it too. */
export function useSpotlight() {
  const [index, setIndex] = useState(read);
  useEffect(() => {
    const follow = ({ key }: StorageEvent) => key === KEY && setIndex(read());
    addEventListener("storage", follow);
    setIndex(read());
    return () => removeEventListener("storage", follow);
  }, []);
  return [index, setIndex] as const;
}
