/** Browser storage that falls back to memory: private windows and iframes may refuse it. */

const PREFIX = "engage:";
const unsaved = new Map<string, unknown>();

export function readStored<T>(key: string): T | null {
  if (unsaved.has(key)) return unsaved.get(key) as T | null;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Writing `null` forgets the key. */
export function writeStored(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export function forgetStored(chosen: (key: string) => boolean): void {
  const keys = [...unsaved.keys()];
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    keys.push(...own.map((key) => key.slice(PREFIX.length)));
  } catch {
    // Then all that there is, is in memory.
  }
  for (const key of keys.filter(chosen)) writeStored(key, null);
}
