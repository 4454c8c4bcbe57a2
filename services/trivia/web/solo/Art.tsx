import { optionColour } from "@web/kit/palette";
import { Shape } from "@web/kit/Shape";

const TILES = ["8 14) rotate(-12", "138 2) rotate(12", "12 74) rotate(8", "128 78) rotate(-10"];

/** A question in a speech bubble, among four options. */
export function Art() {
  return (
    <svg viewBox="0 0 180 120" aria-hidden="true">
      {TILES.map((place, index) => (
        <g key={place} transform={`translate(${place})`} style={{ fill: optionColour(index) }}>
          <rect width="38" height="36" rx="9" />
          <g transform="translate(10 9)" style={{ color: "var(--on-option)", fontSize: "18px" }}>
            <Shape index={index} />
          </g>
        </g>
      ))}
      <path
        d="M68 16h44a20 20 0 0 1 20 20v38a20 20 0 0 1-20 20H94l-20 17V94h-6a20 20 0 0 1-20-20V36a20 20 0 0 1 20-20z"
        style={{ fill: "var(--primary)" }}
      />
      <path
        d="M77 44a13.5 13.5 0 1 1 20 11.5c-4.5 2.5-7 4.5-7 9M90 79v.1"
        fill="none"
        stroke-width="9"
        stroke-linecap="round"
        style={{ stroke: "var(--on-primary)" }}
      />
    </svg>
  );
}
