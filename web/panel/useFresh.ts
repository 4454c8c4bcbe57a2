import { useEffect, useRef, useState } from "preact/hooks";
import { asProblem, type Problem } from "../shell/problem";

/** As `useLoad`, but the last value stays while it reloads, which it does on returning to the tab. */
export function useFresh<T>(load: () => Promise<T>, keys: readonly unknown[]) {
  const [result, setResult] = useState<{ data?: T; problem?: Problem }>({});
  const latest = useRef({ load, round: 0 }).current;
  latest.load = load;

  async function reload(): Promise<void> {
    const round = ++latest.round;
    try {
      const data = await latest.load();
      if (round === latest.round) setResult({ data });
    } catch (error) {
      if (round === latest.round) setResult(({ data }) => ({ data, problem: asProblem(error) }));
    }
  }

  useEffect(() => {
    const onReturn = () => document.hidden || reload();
    reload();
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, keys);
  return { ...result, reload };
}
