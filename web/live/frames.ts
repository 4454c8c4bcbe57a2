export interface Frame {
  type: string;
}

export interface ErrorFrame {
  type: "error";
  code: string;
  detail: string;
  field?: string | null;
  fatal?: boolean;
}

/** The latest frame of each type in a union. */
export type Latest<F extends Frame> = { [Type in F["type"]]?: Extract<F, { type: Type }> };

export interface Held<F extends Frame> {
  latest: Latest<F>;
  /** The highest version of each type seen on the present connection. */
  versions: Record<string, number>;
}

/** Hold a frame unless it is outdated. A repeat keeps the held object, so nothing redraws. */
export function hold<F extends Frame>(held: Held<F>, frame: F): Held<F> {
  const version = "version" in frame && typeof frame.version === "number" ? frame.version : null;
  if (version !== null && version < (held.versions[frame.type] ?? version)) return held;
  const previous = held.latest[frame.type as F["type"]];
  const repeated = JSON.stringify(previous) === JSON.stringify(frame);
  return {
    latest: repeated ? held.latest : { ...held.latest, [frame.type]: frame },
    versions: version === null ? held.versions : { ...held.versions, [frame.type]: version },
  };
}

/** A new connection may count from lower down, after a restore for instance. */
export function reconnected<F extends Frame>(held: Held<F>): Held<F> {
  return { latest: held.latest, versions: {} };
}
