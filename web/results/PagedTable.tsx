import { useState } from "preact/hooks";
import { call } from "../engine/calls";
import { Alert } from "../kit/Alert";
import { Loading } from "../kit/Spinner";
import { Table } from "../kit/Table";
import type { ActivityTabProps } from "../panel/manifest";
import { useFresh } from "../panel/useFresh";
import { useTexts } from "../shell/texts";
import { PAGE, Pager } from "./Pager";
import { texts } from "./texts";
import { formatValue, type OfferedTable, type Value } from "./values";

const NUMERIC = ["number", "percent", "duration"];

interface PagedTableProps extends ActivityTabProps {
  /** A new object, after the results were read again, has the page read again too. */
  table: OfferedTable;
  sample: boolean;
}

export function PagedTable({ game, activity, staff, event, table, sample }: PagedTableProps) {
  const t = useTexts(texts);
  const [offset, setOffset] = useState(0);
  const query = `table=${table.name}&limit=${PAGE}&offset=${offset}&sample=${sample}`;
  const path = `/activities/${activity.id}/results/rows?${query}`;
  const { data, problem } = useFresh(
    () => call<{ total: number; rows: Value[][] }>({ game, path, token: staff.token }),
    [path, table],
  );
  if (!data) return problem ? <Alert>{problem.detail}</Alert> : <Loading />;
  if (!data.total) return <p class="results-nothing muted">{t.noRows}</p>;
  return (
    <div class="stack results-table" data-grid={Boolean(table.legend)}>
      {table.legend && <p class="muted">{table.legend}</p>}
      <Alert>{problem?.detail}</Alert>
      <Table
        label={table.title}
        rows={[...data.rows.entries()]}
        keyOf={([index]) => String(index)}
        columns={table.columns.map(({ title, unit }, place) => ({
          header: title,
          numeric: NUMERIC.includes(unit),
          cell: ([, row]) => (
            <bdi data-unit={unit}>{formatValue(row[place], unit, event.timezone)}</bdi>
          ),
        }))}
      />
      <Pager offset={offset} total={data.total} onChange={setOffset} />
    </div>
  );
}
