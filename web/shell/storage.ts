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
