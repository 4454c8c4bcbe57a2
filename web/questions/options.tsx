/** What the kinds with options share: tiles to press, to project, and bars of how people chose. */

import { Check, CircleDot, Users } from "lucide-preact";
import type { RenderableProps } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { CountUp } from "../kit/CountUp";
import { optionColour } from "../kit/palette";
import { Shape } from "../kit/Shape";
import { formatNumber, useTexts } from "../shell/texts";
import { Face, Mark } from "./Face";
import type { ShownFace, Tally } from "./kind";
import { texts } from "./texts";
import "./options.css";

/** Whether two labels can stand side by side on the narrowest phone with no word broken. */
const isShort = ({ text }: ShownFace) => text.length <= 26 && !/\S{12}/.test(text);
const isBrief = ({ text, image }: ShownFace) => text.length <= 6 && !image;
const isPictured = (options: readonly ShownFace[]) => options.some(({ image }) => image);

const tint = (index: number) => ({ "--option": optionColour(index) });

interface TilesProps {
  options: readonly ShownFace[];
  picked: readonly number[];
  right: readonly number[] | undefined;
  open: boolean;
  /** Each tile has a box to tick. */
  several?: boolean;
  onPick(index: number): void;
}

export function Tiles({ options, picked, right, open, several, onPick }: TilesProps) {
  const t = useTexts(texts);
  useLayoutEffect(() => {
    if (!open) return;
    const pickByDigit = (press: KeyboardEvent) => {
      const index = Number(press.key) - 1;
      const modified = press.ctrlKey || press.metaKey || press.altKey;
      if (!modified && !press.repeat && options[index]) onPick(index);
    };
    addEventListener("keydown", pickByDigit);
    return () => removeEventListener("keydown", pickByDigit);
  }, [open, options, onPick]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid in Safari 14
    <div
      class="asked-options"
      role="group"
      aria-label={t.options}
      data-paired={options.every(isShort)}
      data-brief={options.every(isBrief)}
      data-long={options.some(({ text }) => text.length > 70)}
      data-drawn={options.some(({ icon, image }) => icon || image)}
      data-pictured={isPictured(options)}
    >
      {options.map((option, index) => {
        const own = picked.includes(index);
        const isRight = right?.includes(index);
        const verdict = isRight ? "right" : right && own ? "wrong" : undefined;
        return (
          <button
            key={index}
            type="button"
            class="asked-tile"
            style={tint(index)}
            disabled={!open}
            aria-pressed={own}
            data-verdict={verdict}
            data-faded={!open && !own && !isRight}
            onClick={() => onPick(index)}
          >
            <Shape index={index} />
            <Face face={option} index={index} />
            {verdict && <Mark right={verdict === "right"} />}
            {!verdict && (own || (several && open)) && (
              <span class="asked-mark" data-box={several} data-on={own}>
                {own && (several ? <Check aria-hidden /> : <CircleDot aria-hidden />)}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}

export function Board({ options }: { options: readonly ShownFace[] }) {
  const t = useTexts(texts);
  return (
    <ul
      class="asked-board"
      aria-label={t.options}
      data-pictured={isPictured(options)}
      data-short={options.every(isShort)}
      data-many={options.length > 4}
      style={{ "--across": options.length > 4 ? Math.ceil(options.length / 2) : options.length }}
    >
      {options.map((option, index) => (
        <li
          key={index}
          class="asked-tile rise"
          style={{ ...tint(index), animationDelay: `${index * 60}ms` }}
        >
          <Shape index={index} />
          <Face face={option} index={index} />
        </li>
      ))}
    </ul>
  );
}

interface BarsProps extends Omit<Tally, "right"> {
  options: readonly ShownFace[];
  right: readonly number[];
}

export function Bars({ options, right, counts, answered }: BarsProps) {
  const t = useTexts(texts);
  return (
    <ul class="asked-bars" aria-label={t.options} data-many={options.length > 5}>
      {options.map((option, index) => (
        <li key={index} style={tint(index)} data-right={right.includes(index)}>
          <span class="asked-chip">
            <Shape index={index} />
          </span>
          <Bar count={counts[index] ?? 0} of={answered}>
            <Face face={option} index={index} />
            {right.includes(index) && <Mark right />}
          </Bar>
        </li>
      ))}
    </ul>
  );
}

export function Bar({ count, of, children }: RenderableProps<{ count: number; of: number }>) {
  return (
    <>
      <div>
        <p class="asked-bar-label">{children}</p>
        <div class="asked-track">
          <span style={{ width: `${(100 * count) / (of || 1)}%` }} />
        </div>
      </div>
      <b class="display" style={{ "--digits": formatNumber(of).length }}>
        <CountUp value={count} from={0} />
        <Users aria-hidden />
      </b>
    </>
  );
}
