import { Check } from "lucide-preact";
import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { addressOf } from "../deck";
import "./card.css";

export type CardState = "down" | "up" | "missed" | "matched";

const SPARKS = [0, 1, 2, 3, 4, 5, 6, 7];

type CardProps = ComponentProps<"button"> & { state: CardState; source: string | undefined };

export function Card({ state, source, ...button }: CardProps) {
  // The server forgets a card as it turns back, but its picture must stay until it has.
  const known = useRef(source);
  known.current = source ?? known.current;
  const foundEarlier = useRef(state === "matched").current;
  const celebrates = state === "matched" && !foundEarlier;
  return (
    <button
      type="button"
      class="memory-card"
      data-state={state}
      data-celebrates={celebrates}
      aria-disabled={state === "matched"}
      {...button}
    >
      <span class="memory-sides">
        <span class="memory-back" />
        <span class="memory-face">
          {known.current && <img src={addressOf(known.current)} alt="" draggable={false} />}
          {state === "matched" && <Check aria-hidden />}
        </span>
      </span>
      {celebrates &&
        SPARKS.map((n) => (
          <i
            key={n}
            style={{ "--turn": `${n / SPARKS.length}turn`, color: `var(--option-${n + 1})` }}
          />
        ))}
    </button>
  );
}
