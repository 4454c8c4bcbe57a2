/** Write each Lucide icon into the module that imports it.
 *
 * As a module of its own, an icon that two pages share becomes a file of 200 bytes, and the build
 * reads all of Lucide to find it.
 */

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Plugin } from "vite";
import type { Stroke } from "../kit/icon";

const IMPORT = /import\s*\{([^}]*)\}\s*from "lucide-preact";/g;

type IconNode = [tag: string, attributes: Record<string, string>][];

export function inlineIcons(): Plugin {
  let files = new Map<string, string>();

  async function declare(specifier: string): Promise<string> {
    const [name = "", local = name] = specifier.split(" as ");
    const node = await nodeOf(name, files);
    const strokes = node.map(([tag, { key: _, ...attributes }]): Stroke => {
      const plain = attributes.d && Object.keys(attributes).length === 1;
      return plain ? (attributes.d as string) : [tag, attributes];
    });
    return `const ${local} = /* @__PURE__ */ lucideIcon(${JSON.stringify(strokes)});`;
  }

  return {
    name: "inline-icons",
    apply: "build",
    async buildStart() {
      const library = await this.resolve("lucide-preact");
      if (library) files = lucideModules(pathToFileURL(library.id));
    },
    async transform(code) {
      const specifiers = [...code.matchAll(IMPORT)].flatMap(
        ([, list]) => list?.match(/\w+( as \w+)?/g) ?? [],
      );
      if (!code.match(IMPORT)) return;
      const icons = await Promise.all(specifiers.map(declare));
      const opening = 'import { icon as lucideIcon } from "@web/kit/icon";';
      return { code: [opening, ...icons, code.replace(IMPORT, "")].join("\n"), map: null };
    },
  };
}

export async function nodeOf(name: string, modules: Map<string, string>): Promise<IconNode> {
  const file = modules.get(name);
  if (!file) throw new Error(`Lucide has no icon named ${name}`);
  return (await import(file)).__iconData.node;
}

/** Each icon's file, by every name that it is exported under. */
export function lucideModules(index: URL): Map<string, string> {
  const files = new Map<string, string>();
  for (const line of readFileSync(index, "utf8").split("\n")) {
    const file = line.match(/'(\.\/icons\/.+)'/)?.[1];
    if (!file) continue;
    for (const name of line.match(/(?<=default as )\w+/g) ?? []) {
      files.set(name, new URL(file, index).href);
    }
  }
  return files;
}
