import { type Brand, worn } from "./brand";
import { drawCurtain, liftCurtain } from "./curtain";
import { tokensOf } from "./tokens";

let layers: Brand[] = [];
let written: string[] = [];

function show(brand: Brand | undefined): void {
  const { style, dataset } = document.documentElement;
  const branded = Object.values(brand ?? {}).some((part) => part != null);
  const tokens = brand && branded ? tokensOf(brand, Math.max(innerWidth, innerHeight) < 1000) : {};
  for (const name of written) style.removeProperty(name);
  for (const [name, value] of Object.entries(tokens)) style.setProperty(name, value);
  written = Object.keys(tokens);
  if (brand?.header) dataset.header = "own";
  else delete dataset.header;
  document
    .querySelector('meta[name="theme-color"]')
    ?.setAttribute("content", tokens["--header"] ?? "#0c1433");
  worn.set(brand ?? {});
}

/** Dress the document until the returned function is called. The latest to ask is on top. */
export function dress(brand: Brand): () => void {
  layers = [...layers, brand];
  show(brand);
  liftCurtain();
  return () => {
    const wasLight = document.documentElement.style.colorScheme === "light";
    layers = layers.filter((layer) => layer !== brand);
    show(layers[layers.length - 1]);
    if (layers.length === 0) drawCurtain(wasLight ? "light" : "dark");
  };
}
