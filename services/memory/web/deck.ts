/** The standard deck, and where any picture is found. */

import { phoneSized } from "@web/brand/media";
import type { Language, Texts } from "@web/shell/texts";
import type { Picture } from "./view";

const DRAWINGS = import.meta.glob<string>("./deck/*.svg", { eager: true, import: "default" });

const NAMES: Record<string, Texts<string>> = {
  anchor: { es: "Ancla", en: "Anchor" },
  avocado: { es: "Aguacate", en: "Avocado" },
  ball: { es: "Balón", en: "Ball" },
  balloon: { es: "Globo", en: "Balloon" },
  bee: { es: "Abeja", en: "Bee" },
  bicycle: { es: "Bicicleta", en: "Bicycle" },
  bulb: { es: "Bombilla", en: "Light bulb" },
  butterfly: { es: "Mariposa", en: "Butterfly" },
  cactus: { es: "Cactus", en: "Cactus" },
  clock: { es: "Despertador", en: "Alarm clock" },
  crab: { es: "Cangrejo", en: "Crab" },
  crown: { es: "Corona", en: "Crown" },
  fox: { es: "Zorro", en: "Fox" },
  guitar: { es: "Guitarra", en: "Guitar" },
  key: { es: "Llave", en: "Key" },
  kite: { es: "Cometa", en: "Kite" },
  llama: { es: "Llama", en: "Llama" },
  lollipop: { es: "Paleta", en: "Lollipop" },
  mushroom: { es: "Hongo", en: "Mushroom" },
  octopus: { es: "Pulpo", en: "Octopus" },
  owl: { es: "Búho", en: "Owl" },
  parrot: { es: "Loro", en: "Parrot" },
  pineapple: { es: "Piña", en: "Pineapple" },
  rainbow: { es: "Arcoíris", en: "Rainbow" },
  rocket: { es: "Cohete", en: "Rocket" },
  sailboat: { es: "Velero", en: "Sailboat" },
  strawberry: { es: "Fresa", en: "Strawberry" },
  sunflower: { es: "Girasol", en: "Sunflower" },
  turtle: { es: "Tortuga", en: "Turtle" },
  umbrella: { es: "Paraguas", en: "Umbrella" },
  watermelon: { es: "Sandía", en: "Watermelon" },
  whale: { es: "Ballena", en: "Whale" },
};

export const addressOf = (source: string) => DRAWINGS[`./deck/${source}.svg`] ?? phoneSized(source);

export const nameOf = ({ source, name }: Picture, language: Language) =>
  NAMES[source]?.[language] ?? name;
