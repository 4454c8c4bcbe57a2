import { optionColour } from "@web/kit/palette";

const HEIGHTS = [36, 62, 84, 48];

export function Art() {
  return (
    <svg viewBox="0 0 150 100" aria-hidden="true">
      {HEIGHTS.map((height, index) => (
        <rect
          key={height}
          x={14 + index * 32}
          y={92 - height}
          width="26"
          height={height}
          rx="7"
          fill={optionColour(index)}
        />
      ))}
      <path
        d="M84 24l5 5 9-11"
        fill="none"
        stroke="var(--on-option)"
        stroke-width="4"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
