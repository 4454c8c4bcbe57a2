const OUTLINES = [
  "M2 22V21A19 19 0 0 1 21 2h1v20z",
  "M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22z",
  "M12 0c1 7 5 11 12 12-7 1-11 5-12 12-1-7-5-11-12-12 7-1 11-5 12-12z",
  "M12 2l11.5 20H.5z",
  "M5 2h14a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3z",
  "M8 1h8v7h7v8h-7v7H8v-7H1V8h7z",
  "M1 22V13a11 11 0 0 1 22 0v9h-7v-9a4 4 0 0 0-8 0v9z",
  "M2 2h20l-7 10 7 10H2l7-10z",
];

/** The shape that goes with `optionColour(index)`, so colour is never the only cue. */
export function Shape({ index }: { index: number }) {
  return (
    <svg class="shape" viewBox="0 0 24 24" width="1em" height="1em" aria-hidden="true">
      <path d={OUTLINES[index % OUTLINES.length]} fill="currentColor" />
    </svg>
  );
}
