import { IconButton } from "@web/kit/Button";
import { prefersStillness } from "@web/kit/motion";
import { formatNumber, useTexts } from "@web/shell/texts";
import { ArrowDown, ArrowUp, ChevronRight } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Points } from "../rows/marks";
import type { Place } from "../shapes";
import { texts } from "../texts";
import { phoneTexts } from "./texts";
import "./OwnRow.css";

interface OwnRowProps {
  eventId: string;
  place: Pick<Place, "position" | "withheld" | "total_points">;
}

/** Under the thumb: the participant's place, which opens their profile, and the scroll buttons. */
export function OwnRow({ eventId, place }: OwnRowProps) {
  const t = { ...useTexts(texts), ...useTexts(phoneTexts) };
  const { position, withheld, total_points: points } = place;
  return (
    <div class="ranking-dock">
      <a class="ranking-own paper" href={`/play/ranking/${eventId}/me`} data-testid="own-row">
        {(position || withheld) && (
          <span class="ranking-own-place numeric">
            <span class="visually-hidden">{t.yourPlace} </span>
            {position ? formatNumber(position) : "?"}
          </span>
        )}
        <span class="ranking-own-label">
          {position || withheld || points ? <Points value={points} /> : <b>{t.noPoints}</b>}
          <small class="muted">{t.profile}</small>
        </span>
        <ChevronRight aria-hidden />
      </a>
      <ScrollButtons />
    </div>
  );
}

function useRoomToScroll() {
  const [up, setUp] = useState(false);
  const [down, setDown] = useState(false);
  useEffect(() => {
    const measure = () => {
      setUp(scrollY > 1);
      setDown(scrollY + innerHeight < document.documentElement.scrollHeight - 1);
    };
    const watcher = new ResizeObserver(measure);
    watcher.observe(document.body);
    addEventListener("scroll", measure, { passive: true });
    return () => {
      watcher.disconnect();
      removeEventListener("scroll", measure);
    };
  }, []);
  return { up, down };
}

function ScrollButtons() {
  const t = useTexts(phoneTexts);
  const { up, down } = useRoomToScroll();
  if (!up && !down) return null;
  const scroll = (way: 1 | -1) => () =>
    scrollBy({ top: way * innerHeight * 0.6, behavior: prefersStillness() ? "auto" : "smooth" });
  const look = { variant: "secondary" } as const;
  return (
    <>
      <IconButton {...look} icon={ArrowUp} label={t.up} disabled={!up} onClick={scroll(-1)} />
      <IconButton {...look} icon={ArrowDown} label={t.down} disabled={!down} onClick={scroll(1)} />
    </>
  );
}
