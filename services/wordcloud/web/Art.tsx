import { optionColour } from "@web/kit/palette";

const BARS = [
  [30, 40, 90, 20],
  [46, 24, 44, 12],
  [94, 28, 28, 8],
  [6, 44, 20, 8],
  [18, 64, 50, 13],
  [72, 64, 36, 9],
  [124, 46, 22, 9],
  [72, 77, 26, 7],
  [112, 64, 22, 7],
  [22, 29, 20, 7],
  [64, 13, 32, 7],
  [42, 81, 26, 7],
] as const;

/** A cloud whose words are bars, so that it needs no language. */
export function Art() {
  return (
    <svg viewBox="0 0 150 100" aria-hidden="true">
      {BARS.map(([x, y, width, height], at) => (
        <rect key={at} {...{ x, y, width, height }} rx={height / 2} fill={optionColour(at + 2)} />
      ))}
    </svg>
  );
}
