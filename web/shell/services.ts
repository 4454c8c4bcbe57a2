import type { Manifest } from "./manifest";
import { matchPath } from "./match";

const found = import.meta.glob<Manifest>("../../services/*/web/index.ts", {
  eager: true,
  import: "default",
});

export const services = Object.entries(found).map(([file, manifest]) => ({
  name: file.split("/")[3] ?? file,
  ...manifest,
}));

export function findPage(path: string) {
  for (const route of services.flatMap((service) => service.routes)) {
    const params = matchPath(route.path, path);
    if (params) return { load: route.load, params };
  }
  return null;
}
