import { useEffect, useRef, useState } from "preact/hooks";
import { addressOf, type Jigsaw } from "../view";

/** Loads every image, and holds on to them so that turning the tray's page asks for nothing. */
export function useImages(jigsaw: Jigsaw | null) {
  const names = jigsaw ? [jigsaw.picture, ...jigsaw.pieces.map(({ image }) => image)] : [];
  const held = useRef<HTMLImageElement[]>([]);
  const [loaded, setLoaded] = useState(0);
  const [failed, setFailed] = useState(false);
  const [round, setRound] = useState(0);
  useEffect(() => {
    setLoaded(0);
    setFailed(false);
    held.current = names.map((name) =>
      Object.assign(new Image(), {
        onload: () => setLoaded((count) => count + 1),
        onerror: () => setFailed(true),
        src: addressOf(name),
      }),
    );
    return () => {
      for (const image of held.current) image.onload = image.onerror = null;
    };
  }, [jigsaw?.picture, round]);
  return { share: loaded / (names.length || 1), failed, retry: () => setRound(round + 1) };
}

export type Images = ReturnType<typeof useImages>;
