/** The small parts of a row, each sized by the surrounding font. */

import { inkOn } from "@web/brand/colour";
import { phoneSized } from "@web/brand/media";
import { CountUp } from "@web/kit/CountUp";
import { formatNumber, useTexts } from "@web/shell/texts";
import { Flame, type LucideIcon, Medal, Shapes, Sparkles, Target } from "lucide-preact";
import type { Badge, Look } from "../shapes";
import { texts } from "../texts";
import "./marks.css";

export const BADGES: Record<Badge, LucideIcon> = {
  first_points: Sparkles,
  every_game: Shapes,
  perfect: Target,
  streak: Flame,
  podium: Medal,
};

/** Spread on an element: the rows, medals and avatars inside it follow the ranking's look. */
export function styled(look: Look | undefined) {
  const metals = (["gold", "silver", "bronze"] as const).flatMap((metal) => {
    const colour = look?.[metal];
    return colour
      ? [
          [`--${metal}`, colour],
          [`--on-${metal}`, inkOn(colour)],
        ]
      : [];
  });
  return {
    "data-card": look?.card ?? "solid",
    "data-avatars": look?.show_avatars ?? true,
    style: Object.fromEntries(metals) as Record<string, string>,
  };
}

export function Banner({ look, small }: { look: Look | undefined; small?: boolean }) {
  if (!look?.banner) return null;
  return <img class="ranking-banner" src={small ? phoneSized(look.banner) : look.banner} alt="" />;
}

export function Points({ value, from }: { value: number; from?: number }) {
  return (
    <span class="ranking-points">
      {Number.isInteger(value) ? (
        <CountUp value={value} from={from} />
      ) : (
        <span class="numeric">{formatNumber(value)}</span>
      )}{" "}
      <small>pts</small>
    </span>
  );
}

/** Everyone on a board has their first points, and a medal already says who is on the podium. */
export function BadgeMarks({ badges }: { badges: readonly Badge[] }) {
  const t = useTexts(texts);
  const telling = badges.filter((badge) => badge !== "first_points" && badge !== "podium");
  return (
    <span class="ranking-badges">
      {telling.map((badge) => {
        const Icon = BADGES[badge];
        const name = t.badges[badge];
        return (
          <span key={badge} role="img" aria-label={name} title={name}>
            <Icon aria-hidden />
          </span>
        );
      })}
    </span>
  );
}

/** How much of the event someone has completed. */
export function Progress({ share }: { share: number }) {
  const t = useTexts(texts);
  const said = `${t.progress}: ${Math.round(share * 100)} %`;
  return (
    <span class="ranking-progress" role="img" aria-label={said} title={said}>
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}
