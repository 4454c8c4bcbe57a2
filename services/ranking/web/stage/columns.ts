/** Which parts of a total get a column of their own on the stage. */

export interface Parts {
  breakdown_points?: Record<string, number>;
  extra_points?: number;
}

export interface Column {
  /** A game, or what is left when the others have their columns. */
  of: { game: string } | "extras" | "rest";
  points(row: Parts): number;
}

/** More would leave a name no room. */
const MOST = 6;

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** The games that gave these rows most come first. A row's columns add up to its total. */
export function columnsOf(rows: readonly Parts[]): Column[] {
  const games = new Set(rows.flatMap((row) => Object.keys(row.breakdown_points ?? {})));
  const weight = (column: Column) => sum(rows.map((row) => Math.abs(column.points(row))));
  const extras: Column = { of: "extras", points: (row) => row.extra_points ?? 0 };
  const all = [...games]
    .sort()
    .map((game): Column => ({ of: { game }, points: (row) => row.breakdown_points?.[game] ?? 0 }))
    .sort((a, b) => weight(b) - weight(a))
    .concat(extras)
    .filter(weight);
  if (all.length <= MOST) return all;
  const rest = all.slice(MOST - 1);
  return [
    ...all.slice(0, MOST - 1),
    { of: "rest", points: (row) => sum(rest.map((column) => column.points(row))) },
  ];
}
