import { playSound } from "@web/brand/sounds";
import { confetti } from "@web/kit/confetti";
import { useTexts } from "@web/shell/texts";
import { useEffect, useState } from "preact/hooks";
import { readResults, type Standing } from "../room";
import { Standings, Winners } from "../Standings";
import { words } from "../words";
import { texts } from "./texts";
import type { RoomView } from "./view";

const PODIUM = 3;
const ROWS = 7;
const TURN_MS = 8000;
const WINNER_RISES_MS = 1700;

/** Everyone below the podium, a page at a time, since nobody scrolls a stage. */
function useOthers({ access, frame }: RoomView): Standing[] {
  const [turned, setTurned] = useState<Standing[] | null>(null);
  useEffect(() => {
    setTurned(null);
    const pages = Math.ceil((frame.players - PODIUM) / ROWS);
    if (pages < 2) return;
    let page = 0;
    const timer = setInterval(() => {
      page = (page + 1) % pages;
      readResults(access, PODIUM + page * ROWS, ROWS).then(
        ({ rows }) => setTurned(rows),
        () => setTurned(null),
      );
    }, TURN_MS);
    return () => clearInterval(timer);
  }, [frame.version]);
  return turned ?? frame.leaders.slice(PODIUM, PODIUM + ROWS);
}

export function Finale({ view }: { view: RoomView }) {
  const t = useTexts(texts);
  const w = useTexts(words);
  const { leaders } = view.frame;
  const others = useOthers(view);
  useEffect(() => {
    const timer = setTimeout(() => {
      playSound("win");
      confetti();
    }, WINNER_RISES_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="trivia-finale">
      <section>
        <h1>{w.results}</h1>
        {leaders.length ? <Winners leaders={leaders} /> : <h2>{w.nobodyPlayed}</h2>}
        <p class="muted">{w.ties}</p>
      </section>
      {others.length > 0 && (
        <aside class="trivia-leaders">
          <Standings label={t.others} rows={others} timed />
        </aside>
      )}
    </div>
  );
}
