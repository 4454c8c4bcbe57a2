import "./Mosaic.css";

const TILES = {
  quarter: "M0 10A10 10 0 0 1 10 0v10z",
  disc: "M5 0a5 5 0 1 0 0 10A5 5 0 0 0 5 0z",
  spark: "M5 0a5 5 0 0 0 5 5 5 5 0 0 0-5 5 5 5 0 0 0-5-5 5 5 0 0 0 5-5z",
  leaf: "M0 10A10 10 0 0 1 10 0 10 10 0 0 1 0 10z",
  bowls: "M0 0h10A5 5 0 0 1 0 0zm0 5h10A5 5 0 0 1 0 5z",
  arch: "M0 10V5a5 5 0 0 1 10 0v5H7V5a2 2 0 0 0-4 0v5z",
};

const { quarter, disc, spark, leaf, bowls, arch } = TILES;
const PATTERN = [quarter, spark, arch, leaf, disc, bowls, quarter];
const COLOURS = ["--secondary", "--option-3", "--primary", "--option-4", "--option-5"];
const COUNT = 24;

/** A frieze of the logo's shapes, in the brand's colours. */
export function Mosaic() {
  return (
    <div class="mosaic" aria-hidden="true">
      {Array.from({ length: COUNT }, (_, index) => (
        <svg
          key={index}
          viewBox="0 0 10 10"
          aria-hidden="true"
          style={{ animationDelay: `${index * 35}ms` }}
        >
          <path
            d={PATTERN[index % PATTERN.length]}
            fill={`var(${COLOURS[index % COLOURS.length]})`}
          />
        </svg>
      ))}
    </div>
  );
}
