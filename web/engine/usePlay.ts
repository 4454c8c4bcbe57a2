import { useCallback, useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Problem } from "../shell/problem";
import { clock, insist } from "./calls";
import type { Play } from "./play";

const AFTER_DEADLINE_MS = 60;

/** One play, from `known` onwards: its moves in order, and its deadlines as the server keeps them. */
export function usePlay<View, Action>(
  game: string,
  token: string,
  known: Play<View>,
  onRefusal: (refusal: Problem) => void,
) {
  const [heard, setHeard] = useState(known);
  const [trouble, onTrouble] = useState<Problem | null>(null);
  const play = known.version > heard.version ? known : heard;
  const refused = useRef(onRefusal);
  refused.current = onRefusal;

  const line = useMemo(() => {
    const leaving = new AbortController();
    let last: Promise<unknown> = Promise.resolve();
    async function send(suffix: string, body?: Action): Promise<Play<View>> {
      const wanted = { game, token, path: `/plays/${known.id}${suffix}`, body };
      try {
        const next = await insist<Play<View>>(wanted, { signal: leaving.signal, onTrouble });
        setHeard((held) => (next.version >= held.version ? next : held));
        return next;
      } catch (refusal) {
        refused.current(refusal as Problem);
        throw refusal;
      }
    }
    const refetch = () => send("").catch(() => {});
    function act(action: Action): Promise<Play<View>> {
      const sent = last.then(() => send("/actions", action));
      last = sent.catch(refetch);
      return sent;
    }
    return { act, refetch, close: () => leaving.abort() };
  }, [game, token, known.id]);
  useEffect(() => line.close, [line]);

  // Each reply is a new object, so one that came a little early arms the timer again.
  useEffect(() => {
    if (play.deadline === null) return;
    const wait = Math.max(play.deadline - clock.now(), 0) + AFTER_DEADLINE_MS;
    const timer = setTimeout(line.refetch, wait);
    return () => clearTimeout(timer);
  }, [line, play]);

  // A sleeping phone stops its timers, and some stop their monotonic clock too.
  const wake = useCallback(
    () => document.hidden || play.ending || line.refetch(),
    [line, play.ending],
  );
  useEffect(() => {
    document.addEventListener("visibilitychange", wake);
    return () => document.removeEventListener("visibilitychange", wake);
  }, [wake]);

  return { play, act: line.act, refresh: line.refetch, trouble };
}
