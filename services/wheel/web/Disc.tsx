/** What is painted on the wheel. */

import { inkOn } from "@web/brand/colour";
import { phoneSized } from "@web/brand/media";
import { optionColour } from "@web/kit/palette";
import { useTexts } from "@web/shell/texts";
import { useId } from "preact/hooks";
import { pointAt, RADIUS, wedge } from "./geometry";
import { fitLabel, HUB_EDGE } from "./labels";
import { texts } from "./texts";
import type { ShownPrize, ShownSegment, Wheel } from "./view";

/** Just inside the pointer's tip. */
const OUTER_EDGE = 89;
const PALETTE = 8;

export function Disc({ wheel, unavailable }: { wheel: Wheel; unavailable: readonly string[] }) {
  const { segments, kind, image } = wheel;
  // The last segment touches the first.
  const colourAt = (at: number) =>
    optionColour(at > 0 && at === segments.length - 1 && at % PALETTE === 0 ? 3 : at);
  return (
    <>
      {kind === "image" && image && <WholeImage link={image} />}
      {segments.map((segment, at) => {
        const prize = wheel.prizes.find(({ id }) => id === segment.prize);
        const out = unavailable.includes(segment.prize);
        return (
          <g key={at} transform={`rotate(${segment.start + segment.width / 2})`}>
            {prize && kind !== "image" && (
              <Painted {...{ segment, prize, kind }} colour={colourAt(at)} />
            )}
            {out && <SoldOut segment={segment} />}
          </g>
        );
      })}
    </>
  );
}

export function WholeImage({ link }: { link: string }) {
  const clip = useId();
  return (
    <>
      <clipPath id={clip}>
        <circle r={RADIUS} />
      </clipPath>
      <image
        href={phoneSized(link)}
        x={-RADIUS}
        y={-RADIUS}
        width={2 * RADIUS}
        height={2 * RADIUS}
        preserveAspectRatio="xMidYMid slice"
        clip-path={`url(#${clip})`}
      />
    </>
  );
}

/** Each segment is drawn upright, and turned into its place. */
const upright = ({ width }: ShownSegment) => wedge({ start: -width / 2, width });

interface PaintedProps {
  segment: ShownSegment;
  prize: ShownPrize;
  kind: Wheel["kind"];
  colour: string;
}

function Painted({ segment, prize, kind, colour }: PaintedProps) {
  const clip = useId();
  const own = prize.colour && { fill: prize.colour, color: inkOn(prize.colour) };
  const cover = kind === "segment_images" && prize.segment_image;
  const reach = pointAt(Math.min(segment.width / 2, 90)).x;
  const thumb = prize.image && segment.width >= 20 ? Math.min(24, reach) : 0;
  return (
    <g class="wheel-segment" data-blank={prize.no_prize} style={own || { fill: colour }}>
      <path d={upright(segment)} data-name={prize.name} />
      {cover ? (
        <>
          <clipPath id={clip}>
            <path d={upright(segment)} />
          </clipPath>
          <image
            href={phoneSized(cover)}
            x={-reach}
            y={-RADIUS}
            width={2 * reach}
            height={segment.width > 180 ? 2 * RADIUS : RADIUS}
            preserveAspectRatio="xMidYMid slice"
            clip-path={`url(#${clip})`}
          />
        </>
      ) : (
        <Label text={prize.name} width={segment.width} edge={OUTER_EDGE - (thumb && thumb + 2)} />
      )}
      {!cover && prize.image && thumb > 0 && (
        <image
          href={phoneSized(prize.image)}
          x={-thumb / 2}
          y={-OUTER_EDGE}
          width={thumb}
          height={thumb}
        />
      )}
      <path class="wheel-divider" d={upright(segment)} />
    </g>
  );
}

function SoldOut({ segment }: { segment: ShownSegment }) {
  return (
    <g class="wheel-out">
      <path d={upright(segment)} />
      <Label text={useTexts(texts).out} width={segment.width} edge={OUTER_EDGE} />
    </g>
  );
}

/** Reads outwards from the hub. */
function Label({ text, width, edge }: { text: string; width: number; edge: number }) {
  const { lines, size } = fitLabel(text, width, edge - HUB_EDGE);
  return (
    <text transform="rotate(-90)" font-size={size} text-anchor="end" direction="ltr">
      {lines.map((line, at) => (
        <tspan key={at} x={edge} y={size * (1.05 * (at - (lines.length - 1) / 2) + 0.35)}>
          {line}
        </tspan>
      ))}
    </text>
  );
}
