/** Write some of Lucide's icons as SVG files, for those that only the content chooses among. */

import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { lucideModules, nodeOf } from "./icons";

const LUCIDE = new URL("../../node_modules/lucide-preact/", import.meta.url);
const PEN = `fill="none" stroke="#000" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"`;

export function iconFiles(names: string[]): Plugin {
  // They are cached for good, and have no hash in their names.
  const { version } = JSON.parse(readFileSync(new URL("package.json", LUCIDE), "utf8"));
  const prefix = `lucide-${version}`;
  return {
    name: "icon-files",
    apply: "build",
    config: () => ({ define: { "import.meta.env.ICON_FILES": JSON.stringify(prefix) } }),
    async generateBundle() {
      const modules = lucideModules(new URL("dist/esm/lucide-preact.mjs", LUCIDE));
      for (const name of names) {
        const fileName = `static/${prefix}-${name}.svg`;
        this.emitFile({ type: "asset", fileName, source: await drawing(name, modules) });
      }
    },
  };
}

async function drawing(name: string, modules: Map<string, string>): Promise<string> {
  const exported = name.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
  const node = await nodeOf(exported, modules);
  const strokes = node.map(([tag, { key: _, ...attributes }]) => {
    const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
    return `<${tag}${written.join("")}/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" ${PEN}>${strokes.join("")}</svg>`;
}
