import { useEffect } from "preact/hooks";
import { observable, useObservable } from "../shell/observable";

export interface Deferred<T> {
  preload(): void;
  /** Undefined on its way, and null if it could not be fetched. */
  use(): T | null | undefined;
}

/** Code that most games never need. */
export function deferred<T>(load: () => Promise<T>): Deferred<T> {
  const loaded = observable<T | null | undefined>(undefined);
  const preload = () => void load().then(loaded.set, () => loaded.set(null));
  return {
    preload,
    use() {
      useEffect(() => {
        if (!loaded.get()) preload();
      }, [loaded]);
      return useObservable(loaded);
    },
  };
}

export const iconNames = deferred(() => import("./icons"));
export const players = deferred(() => import("./media/Player"));
