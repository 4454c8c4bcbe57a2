/** Hand a file to the person. A plain link would not do: it cannot carry their token. */

import { sendRequest } from "../shell/http";

const PATIENCE_MS = 600_000;

export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A list repeats its parameter. */
export type ExportQuery = Record<string, string | string[]>;

export async function saveExport(path: string, query: ExportQuery, token: string) {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    [value].flat().map((each) => [name, each]),
  );
  const request = new Request(`${path}?${new URLSearchParams(pairs)}`);
  const response = await sendRequest(request, { token, retryDelaysMs: [], timeoutMs: PATIENCE_MS });
  const name = response.headers.get("Content-Disposition")?.split("UTF-8''")[1];
  saveFile(await response.blob(), decodeURIComponent(name ?? `export.${query.format}`));
}
