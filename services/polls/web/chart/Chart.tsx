import { formatNumber, useTexts } from "@web/shell/texts";
import { Check } from "lucide-preact";
import { texts } from "../texts";
import type { Asked, Look } from "../view";
import { Plot } from "./Plot";
import type { Row } from "./rows";
import "./chart.css";

/** About how many letters fit across the screen, and how many lines a name under a column may take. */
const ROOM = { phone: { letters: 35, lines: 2 }, stage: { letters: 100, lines: 3 } };

interface ChartProps {
  kind: NonNullable<Asked["chart"]>;
  rows: readonly Row[];
  look: Look;
  screen: keyof typeof ROOM;
  /** The reader's own choices. */
  chosen: readonly string[];
}

function fitUnderColumns({ rows, screen }: ChartProps): boolean {
  const { letters, lines } = ROOM[screen];
  const width = letters / rows.length;
  const fits = (label: string) =>
    label.length <= width * lines * 0.85 && label.split(" ").every((word) => word.length <= width);
  return rows.length <= letters / 8 && rows.every(({ label }) => fits(label));
}

export function Chart(props: ChartProps) {
  const { kind, rows, look, screen, chosen } = props;
  const t = useTexts(texts);
  const scale = { look, most: Math.max(...rows.map(({ votes }) => votes)) };
  const lying = kind === "horizontal_bars";
  const layout = lying ? "lying" : kind === "bars" && fitUnderColumns(props) ? "named" : "keyed";

  function captionOf({ votes, percent }: Row): string[] {
    const share = t.percent(Math.round(percent));
    if (look.labels === "percent") return [share];
    return look.labels === "count" ? [formatNumber(votes)] : [share, t.votes(votes)];
  }

  const captions = rows.map(captionOf).map((all) => (layout === "keyed" ? all.slice(0, 1) : all));
  return (
    <div
      class="poll-chart"
      data-layout={layout}
      data-screen={screen}
      data-entry={look.animation}
      data-kind={kind}
      style={{ "--rows": rows.length }}
    >
      {!lying && (
        <div class="poll-figure">
          {kind === "pie" ? (
            <Plot shape="ring" rows={rows} {...scale} />
          ) : (
            <Plot shape="columns" rows={rows} captions={captions} {...scale} />
          )}
          {kind === "bars" && layout === "keyed" && (
            <div class="poll-letters" aria-hidden="true">
              {rows.map(({ letter }) => (
                <b key={letter}>{letter}</b>
              ))}
            </div>
          )}
        </div>
      )}
      <ul aria-label={t.results}>
        {rows.map((row) => {
          const [main, minor] = captionOf(row);
          return (
            <li key={row.letter}>
              {layout === "keyed" && <Key letter={row.letter} colour={row.colour} ink={row.ink} />}
              <span class="poll-label" dir="auto">
                {chosen.includes(row.id) && <Check role="img" aria-label={t.yours} />}
                {row.label}
              </span>
              {lying && <Plot shape="bar" rows={[row]} {...scale} />}
              <span class={layout === "named" ? "visually-hidden" : "poll-value numeric"}>
                <b>{main}</b> {minor && <small>{minor}</small>}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function Key({ letter, colour, ink }: Pick<Row, "letter" | "colour" | "ink">) {
  return (
    <b class="poll-key" style={{ background: colour, color: ink }} aria-hidden="true">
      {letter}
    </b>
  );
}
