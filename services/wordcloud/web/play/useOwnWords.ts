import { call } from "@web/engine/calls";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { CloudFrame, Schemas, View, Word } from "../view";

const RECHECK_MS = 20_000;

/** Every phone gets the same commonest words. One's own rarer ones are fetched and added. */
export function useOwnWords(
  cloud: CloudFrame | undefined,
  mine: View["mine"],
  activityId: string,
  token: string,
) {
  const [fetched, setFetched] = useState<Word[]>([]);
  const sent = (id: string) => cloud?.words.some((w) => w.id === id || w.also.includes(id));
  const cut = cloud !== undefined && cloud.total_words > cloud.words.length;
  const missing = cut ? mine.filter(({ id }) => !sent(id)) : [];

  useEffect(() => {
    if (missing.length === 0) return setFetched([]);
    let current = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function look(): Promise<void> {
      const wanted = { game: "wordcloud", path: `/activities/${activityId}/own-words`, token };
      const reply = await call<Schemas["OwnWords"]>(wanted).catch(() => null);
      if (!current) return;
      if (reply) setFetched(reply.words);
      timer = setTimeout(look, RECHECK_MS * (1 + Math.random()));
    }
    look();
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [missing.map(({ id }) => id).join(), token]);

  return useMemo(() => {
    const rarer = cut ? fetched.filter(({ id }) => !sent(id)) : [];
    return cloud && rarer.length ? { ...cloud, words: [...cloud.words, ...rarer] } : cloud;
  }, [cloud, fetched]);
}
