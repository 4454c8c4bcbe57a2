import { useFresh } from "@web/panel/useFresh";
import { useEffect } from "preact/hooks";

interface Pace {
  everyMs: number;
  /** Read again at once when this changes. */
  on?: unknown;
}

/**
 * Keep current what no live channel carries, such as a filtered list.
 * `subject` says what is read: the answer about one subject is never given for another.
 */
export function usePolled<T>(load: () => Promise<T>, subject: unknown, { everyMs, on }: Pace) {
  const key = JSON.stringify(subject);
  const { data, problem, reload } = useFresh(async () => ({ key, value: await load() }), [key, on]);
  useEffect(() => {
    // The spread keeps a room's phones, which opened the page together, from asking together.
    const timer = setTimeout(() => document.hidden || reload(), everyMs * (1 + Math.random() / 2));
    return () => clearTimeout(timer);
  }, [data, problem]);
  return { data: data && data.key === key ? data.value : undefined, problem, reload };
}
