import type { PanelManifest } from "@web/panel/manifest";
import { Images, Palette } from "lucide-preact";

const NAMES = ["image", "audio", "video", "font", "colour", "brand"] as const;

export const brandPanel = {
  pages: [
    {
      slug: "brands",
      title: { es: "Marcas", en: "Brands" },
      icon: Palette,
      role: "editor",
      order: 10,
      load: () => import("./BrandsPage"),
    },
    {
      slug: "library",
      title: { es: "Biblioteca", en: "Library" },
      icon: Images,
      role: "editor",
      order: 15,
      load: () => import("./LibraryPage"),
    },
  ],
  eventTabs: [
    {
      slug: "brand",
      title: { es: "Marca", en: "Brand" },
      icon: Palette,
      role: "editor",
      order: 30,
      load: () => import("./EventBrandTab"),
    },
  ],
  editors: Object.fromEntries(
    NAMES.map((name) => [
      name,
      async () => ({ default: (await import("./editors")).editors[name] }),
    ]),
  ),
} satisfies PanelManifest;
