import type { Manifest, Route } from "./manifest";
import { matchPath } from "./match";

const found = import.meta.glob<Manifest>("../../services/*/web/index.ts", {
  eager: true,
  import: "default",
});

export const services = Object.entries(found).map(([file, manifest]) => ({
  name: file.split("/")[3] ?? file,
  ...manifest,
}));

const isNested = ({ path }: Route) => path.endsWith("*");

const routes = services
  .flatMap((service) => service.routes)
  .sort((a, b) => Number(isNested(a)) - Number(isNested(b)));

/** A page is mounted anew when its `key` changes; a nested one stays for all of its paths. */
export function findPage(path: string) {
  for (const route of routes) {
    const params = matchPath(route.path, path);
    if (params) return { load: route.load, params, key: isNested(route) ? route.path : path };
  }
  return null;
}
