import { useEffect, useRef, useState } from "preact/hooks";
import { asProblem, type Problem } from "../../shell/problem";
import { useFlash } from "../../shell/router";
import type { StaffSession } from "../manifest";
import { type Game, useAdditions } from "../manifests";
import { activitiesApi, type Card } from "./api";

/** The flash that opens a cloned event, whose activities each game copies in its own time. */
export const JUST_CLONED = "cloned";

const REFRESH_MS = 5000;
const COPYING = { everyMs: 700, forMs: 10_000 };

interface Shelf {
  cards?: Card[];
  now?: number;
  problem?: Problem;
}

/** An event's activities, kept current. Each game answers by itself, so one may be down. */
export function useCards(staff: StaffSession, eventId: string) {
  const { games } = useAdditions();
  const [shelves, setShelves] = useState<Record<string, Shelf>>({});
  const [copying, setCopying] = useState(useFlash() === JUST_CLONED);
  const asking = useRef(new Map<string, Promise<Shelf>>()).current;

  async function reload({ slug }: Game): Promise<void> {
    const reply: Promise<Shelf> = activitiesApi(staff, slug)
      .cards(eventId)
      .catch((error) => ({ problem: asProblem(error) }));
    asking.set(slug, reply);
    const shelf = await reply;
    if (asking.get(slug) !== reply) return;
    asking.delete(slug);
    setShelves((all) => ({ ...all, [slug]: { ...all[slug], problem: undefined, ...shelf } }));
  }

  useEffect(() => {
    const refresh = () => games.filter(({ slug }) => !asking.has(slug)).map(reload);
    refresh();
    const pace = copying ? COPYING.everyMs : REFRESH_MS;
    const timer = setInterval(() => document.hidden || refresh(), pace);
    const settled = setTimeout(() => setCopying(false), COPYING.forMs);
    return () => {
      clearInterval(timer);
      clearTimeout(settled);
    };
  }, [staff.token, copying, games]);

  return {
    cards: games
      .flatMap((game) => {
        const { cards = [], now = 0 } = shelves[game.slug] ?? {};
        return cards.map((card) => ({ card, game, now }));
      })
      .sort((a, b) => Date.parse(a.card.created_at) - Date.parse(b.card.created_at)),
    down: games.filter(({ slug }) => shelves[slug]?.problem),
    loading: games.some(({ slug }) => !shelves[slug]),
    copying,
    reload,
  };
}
