import { addressOf } from "./deck";

const fanned = (degrees: number) => `rotate(${degrees} 75 190)`;
const CARD = { x: 49, y: 12, width: 52, height: 70, rx: 8 };

/** A pair, with a card still face down between them. */
export function Art() {
  return (
    <svg viewBox="0 0 150 100" aria-hidden="true">
      <g transform="translate(0 -8)">
        <rect {...CARD} fill="var(--primary)" />
        <path d="M75 33l11 14-11 14-11-14z" fill="var(--button)" />
        <rect
          x="53"
          y="16"
          width="44"
          height="62"
          rx="5"
          fill="none"
          stroke="var(--on-primary)"
          opacity="0.5"
        />
      </g>
      {[-15, 15].map((degrees) => (
        <g key={degrees} transform={`${fanned(degrees)} translate(0 8)`}>
          <rect {...CARD} fill="white" stroke="var(--right)" stroke-width="2" />
          <image href={addressOf("fox")} x="56" y="28" width="38" height="38" />
        </g>
      ))}
    </svg>
  );
}
