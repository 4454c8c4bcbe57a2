/** The podium, a step at a time. A winner's name reaches this page only when it is revealed. */

import { playSound } from "@web/brand/sounds";
import { confetti } from "@web/kit/confetti";
import { Avatar } from "@web/kit/marks";
import { useTexts } from "@web/shell/texts";
import { Crown } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Points } from "../rows/marks";
import type { StageFrame } from "../shapes";
import { type Entrant, entrantsOf, scopeOf } from "./entrants";
import { stageTexts } from "./texts";
import "./Reveal.css";

/** As long as a step takes to rise in `Reveal.css`. */
const RISE_MS = 900;

/** Only for a step revealed now: a reloaded screen does not cheer again. */
function useFanfare(revealed: number): void {
  const before = useRef(revealed);
  useEffect(() => {
    const rose = revealed > before.current;
    before.current = revealed;
    if (!rose) return;
    playSound("start");
    const timer = setTimeout(() => {
      playSound(revealed === 3 ? "win" : "right");
      if (revealed === 3) confetti();
    }, RISE_MS);
    return () => clearTimeout(timer);
  }, [revealed]);
}

export function Reveal({ frame }: { frame: StageFrame }) {
  const t = useTexts(stageTexts);
  const entrants = entrantsOf(frame);
  const places = [1, 2, 3].slice(0, frame.total);
  // With fewer than three on the board, the missing steps are not announced.
  const step = Math.max(frame.revealed, 3 - places.length);
  useFanfare(step);
  return (
    <div class="ranking-reveal" data-done={step === 3}>
      <div class="ranking-reveal-head" aria-live="polite">
        <p class="eyebrow truncate">{[frame.title ?? t.podium, ...scopeOf(frame)].join(" · ")}</p>
        <h1 key={step}>{t.coming[step] ?? t.cheers}</h1>
      </div>
      <ol aria-label={t.podium}>
        {places.map((place) => (
          <Step
            key={place}
            place={place}
            entrant={entrants.find(({ position }) => position === place)}
            next={place === 3 - step}
          />
        ))}
      </ol>
    </div>
  );
}

function Step(props: { place: number; entrant: Entrant | undefined; next: boolean }) {
  const { place, entrant, next } = props;
  const t = useTexts(stageTexts);
  return (
    <li data-position={place} data-revealed={Boolean(entrant)} data-next={next}>
      {entrant ? (
        <div key="winner" class="ranking-winner">
          {place === 1 && <Crown aria-hidden />}
          <Avatar {...entrant} />
          <bdi class="ranking-winner-name" data-long={entrant.name.length > 18}>
            {entrant.name}
          </bdi>
          {entrant.note && <bdi class="truncate muted">{entrant.note}</bdi>}
        </div>
      ) : (
        <span key="unknown" class="ranking-unknown" role="img" aria-label={t.hidden(place)}>
          ?
        </span>
      )}
      <div class="ranking-step">
        <b>{place}</b>
        {entrant && <Points value={entrant.points} from={0} />}
      </div>
    </li>
  );
}
