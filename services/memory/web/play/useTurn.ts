/** Which cards are open. A tapped card turns at once, and gets its picture when the server answers. */

import { playSound } from "@web/brand/sounds";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameProps } from "../view";

const DOUBLE_TAP_MS = 500;

export type Verdict = "match" | "miss";

/** The server's rule: a card joins the one being held, or else begins a turn. */
function afterTap(open: number[], card: number): number[] {
  return open.length === 1 && open[0] !== card ? [...open, card] : [card];
}

export function useTurn({ play, act }: GameProps) {
  const { face_up, matched, turns, motion } = play.view;
  const [unanswered, setUnanswered] = useState<number[]>([]);
  const [shownTurns, setShownTurns] = useState(turns);
  const lastTap = useRef({ card: -1, at: 0 });

  const missed = face_up.length === 2;
  const showing = turns > shownTurns;
  const open = unanswered.reduce(afterTap, missed && !showing ? [] : face_up);
  const settled = showing && face_up.length !== 1 && unanswered.length === 0;
  const verdict: Verdict | null = settled ? (missed ? "miss" : "match") : null;

  useEffect(() => {
    if (!showing) return;
    playSound(missed ? "wrong" : "right");
    const timer = setTimeout(() => setShownTurns(turns), motion.flip_ms + motion.miss_ms);
    return () => clearTimeout(timer);
  }, [turns]);

  async function tap(card: number, at: number): Promise<void> {
    const doubled = lastTap.current.card === card && at - lastTap.current.at < DOUBLE_TAP_MS;
    // One card of a miss may begin the next turn without waiting to be turned back.
    const taken = unanswered.includes(card) || (open.includes(card) && verdict !== "miss");
    if (play.ending || doubled || taken || matched.includes(card)) return;
    lastTap.current = { card, at };
    playSound("tap");
    setUnanswered((cards) => [...cards, card]);
    // After a refusal the page fetches the play again, and the card only has to turn back.
    await act({ type: "flip", card }).catch(() => {});
    setUnanswered((cards) => cards.filter((other) => other !== card));
  }

  return { open, verdict, tap };
}
