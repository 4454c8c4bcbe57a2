import { useTexts } from "@web/shell/texts";
import type { Ref } from "preact";
import { Disc } from "./Disc";
import { pointAt } from "./geometry";
import { texts } from "./texts";
import type { Wheel } from "./view";
import "./wheel.css";

const BOX = "-118 -118 236 236";
const BULBS = Array.from({ length: 24 }, (_, at) => pointAt(15 * at, 106));

interface WheelArtProps {
  wheel: Wheel;
  unavailable: readonly string[];
  mood?: "still" | "idle" | "spinning" | "closed";
  disc?: Ref<HTMLDivElement>;
  pointer?: Ref<SVGGElement>;
}

/** As large as its box allows, and centred in it. The disc is a layer of its own, so it turns cheaply. */
export function WheelArt({ wheel, unavailable, mood = "still", disc, pointer }: WheelArtProps) {
  const t = useTexts(texts);
  const onIt = wheel.prizes.filter(({ id }) => wheel.segments.some(({ prize }) => prize === id));
  const soldOut =
    mood === "closed" && onIt.every(({ id, no_prize }) => no_prize || unavailable.includes(id));
  return (
    <div
      class="wheel"
      role="img"
      aria-label={t.wheel(onIt.map(({ name }) => name).join(", "))}
      data-mood={mood}
      style={{ "--wheel-rim": wheel.look.rim_colour ?? undefined }}
    >
      <div ref={disc} class="wheel-disc">
        <svg viewBox={BOX} aria-hidden="true">
          <circle class="wheel-ground" r="101" />
          <Disc wheel={wheel} unavailable={soldOut ? [] : unavailable} />
        </svg>
      </div>
      <svg class="wheel-frame" viewBox={BOX} aria-hidden="true">
        <circle class="wheel-shade" r="99" />
        <circle class="wheel-rim" r="106" />
        <circle class="wheel-gleam" r="111.6" />
        {BULBS.map(({ x, y }, at) => (
          <circle key={at} class="wheel-bulb" data-odd={at % 2 === 1} cx={x} cy={y} r="2.3" />
        ))}
        {wheel.kind !== "image" && (
          <g class="wheel-hub">
            <circle r="16" />
            <path d="M0-9 2.6-3.2 8.9-2.7 4.2 1.6 5.5 7.8 0 4.6-5.5 7.8-4.2 1.6-8.9-2.7-2.6-3.2Z" />
          </g>
        )}
        {soldOut && (
          <g class="wheel-stamp" transform="rotate(-10)">
            <rect x="-80" y="-22" width="160" height="44" rx="12" />
            <text y="9" font-size="26" text-anchor="middle">
              {t.out}
            </text>
          </g>
        )}
        <g transform="translate(0 -107)">
          <g ref={pointer} class="wheel-pointer">
            <path d="M0 17-7.6 4.8A9 9 0 1 1 7.6 4.8Z" />
            <circle r="3" />
          </g>
        </g>
      </svg>
    </div>
  );
}
