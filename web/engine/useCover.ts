import { useEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../shell/problem";
import { clock, insist } from "./calls";
import { BANNED } from "./eventChannel";
import type { ActivityAddress, Cover } from "./play";

const RECHECK_MS = 15_000;
const SPREAD_MS = 1000;

type Token = string | null | undefined;

interface Loaded<View> {
  cover?: Cover<View>;
  refusal?: Problem;
  /** Whose cover or refusal it is. */
  token?: Token;
}

interface CoverWanted extends ActivityAddress {
  token: Token;
  preview: boolean;
  /** What hub says of this activity. When it changes, so has the cover. */
  news: string | undefined;
}

/** An activity's cover, kept current: it outlasts outages, and opens when its hour comes. */
export function useCover<View>({ game, id, token, preview, news }: CoverWanted) {
  const [loaded, setLoaded] = useState<Loaded<View>>({});
  const [trouble, onTrouble] = useState<Problem | null>(null);
  const [round, setRound] = useState(0);
  const reload = () => setRound((last) => last + 1);

  useEffect(() => {
    const leaving = new AbortController();
    const path = `/activities/${encodeURIComponent(id)}/${preview ? "preview" : "cover"}`;
    insist<Cover<View>>({ game, path, token }, { signal: leaving.signal, onTrouble }).then(
      (cover) => setLoaded({ cover, token }),
      (refusal) => setLoaded({ refusal, token }),
    );
    return () => leaving.abort();
  }, [game, id, token, preview, round]);

  useEffect(() => {
    const wait = nextLook(loaded);
    const timer = wait === null ? undefined : setTimeout(reload, wait);
    return () => clearTimeout(timer);
  }, [loaded]);

  const heard = useRef(news);
  useEffect(() => {
    const known = heard.current;
    heard.current = news;
    if (known === undefined || known === news) return;
    // A whole hall hears the same news at the same moment.
    const timer = setTimeout(reload, Math.random() * SPREAD_MS);
    return () => clearTimeout(timer);
  }, [news]);

  const current = loaded.token === token;
  return {
    cover: loaded.cover,
    refusal: current ? loaded.refusal : undefined,
    current,
    trouble,
    reload,
  };
}

/** Hub's news may never come: a visitor has no channel, and a new day is no news. */
function nextLook({ cover, refusal }: Loaded<unknown>): number | null {
  if (refusal?.code === BANNED.code) return BANNED.recheckMs;
  if (!refusal && !cover?.barrier) return null;
  const routine =
    RECHECK_MS * (cover?.barrier === "no_attempts_left" ? 8 : 1) * (1 + Math.random());
  if (cover?.barrier !== "not_open_yet" || !cover.opens_at) return routine;
  const untilOpen = Math.max(Date.parse(cover.opens_at) - clock.now(), 250);
  return Math.min(routine, untilOpen + Math.random() * SPREAD_MS);
}
