import { Gamepad2 } from "lucide-preact";
import type { ComponentType } from "preact";
import { useLanguage } from "../shell/texts";
import { gameNamed } from "./addresses";
import type { Cover } from "./play";
import "./Poster.css";

/** The game's illustration, or its icon on a tile. */
export function GameArt({ game, Art }: { game: string; Art?: ComponentType | undefined }) {
  const Icon = gameNamed(game)?.icon ?? Gamepad2;
  return (
    <div class="activity-art pop" aria-hidden="true">
      {Art ? (
        <Art />
      ) : (
        <span class="activity-tile">
          <Icon />
        </span>
      )}
    </div>
  );
}

export function Heading({ game, cover }: { game: string; cover: Cover }) {
  const name = gameNamed(game)?.name[useLanguage()];
  const length = cover.title.length > 40 ? "long" : cover.title.length > 20 ? "medium" : "short";
  return (
    <div class="poster-heading rise" data-length={length}>
      {name !== cover.title && <p class="eyebrow">{name}</p>}
      <h1 dir="auto">{cover.title}</h1>
      {cover.subtitle && (
        <p class="activity-subtitle" dir="auto">
          {cover.subtitle}
        </p>
      )}
    </div>
  );
}

export function Instructions({ cover }: { cover: Cover }) {
  if (!cover.instructions) return null;
  return (
    <p class="activity-instructions rise" dir="auto">
      {cover.instructions}
    </p>
  );
}
