/** Give a player a few large files, which compress far better than many small ones.
 *
 * Rollup cuts a chunk for every combination of pages that share a module, the panel's and the
 * stage's included. Here only the games' play pages count.
 */

import { readFileSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import type { Rollup } from "vite";

type Graph = Pick<Rollup.ManualChunkMeta, "getModuleIds" | "getModuleInfo">;

const PLAY_ROUTE = /route\("\/play\/[^"]*", \(\) => import\("\.(\/[^"]+)"\)/g;
/** A module that this share of the play pages uses goes to everyone. */
const COMMON = 0.75;

interface Plan {
  /** What nearly every player needs. These modules and their imports make one file. */
  core: string[];
  /** Modules that are fetched on demand, and together, by the name of their file. */
  bundles: Record<string, string[]>;
}

export function playerChunks(plan: Plan): Rollup.GetManualChunk {
  let names: Map<string, string> | undefined;
  return (id, graph) => {
    names ??= chunkNames(plan, graph);
    return names.get(id);
  };
}

/** Each step overrides the one before, so no chunk imports one that imports it back. */
function chunkNames({ core, bundles }: Plan, graph: Graph): Map<string, string> {
  const names = new Map<string, string>();
  for (const [name, modules] of Object.entries(bundles).reverse()) {
    // An installation without some game may use none of these.
    const used = modules.filter((id) => graph.getModuleInfo(id));
    for (const id of imported(used, graph)) names.set(id, name);
  }

  const pages = playPages(graph);
  const users = new Map<string, string[]>();
  for (const [name, page] of pages) {
    for (const id of imported([page], graph)) users.set(id, [...(users.get(id) ?? []), name]);
  }
  for (const [id, using] of users) {
    names.set(id, using.length >= pages.length * COMMON ? "core" : using.join("-"));
  }

  for (const id of imported(core, graph)) names.set(id, "core");
  return names;
}

/** The pages that games offer under /play: a short name, and the module. */
function playPages(graph: Graph): [string, string][] {
  const manifests = [...graph.getModuleIds()].filter((id) =>
    /services\/\w+\/web\/index\.ts$/.test(id),
  );
  return manifests.sort().flatMap((manifest) => {
    const source = readFileSync(manifest, "utf8");
    if (!source.includes("game: {")) return [];
    const folder = dirname(manifest);
    return [...source.matchAll(PLAY_ROUTE)].map(([, file], index): [string, string] => [
      `${basename(dirname(folder))}${index ? index + 1 : ""}`,
      `${folder}${file}.tsx`,
    ]);
  });
}

/** These modules, and all that they import statically. */
function imported(modules: string[], graph: Graph): Set<string> {
  const found = new Set(modules);
  for (const id of found) {
    const module = graph.getModuleInfo(id);
    if (!module) throw new Error(`${relative(".", id)} is not part of the build`);
    for (const next of module.importedIds) found.add(next);
  }
  return found;
}
