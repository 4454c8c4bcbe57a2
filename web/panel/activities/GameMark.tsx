import { optionColour } from "../../kit/palette";
import { type Game, games } from "../manifests";
import "./activities.css";

export function GameMark({ game }: { game: Game }) {
  return (
    <span class="game-mark" style={{ background: optionColour(games.indexOf(game) + 1) }}>
      <game.icon aria-hidden />
    </span>
  );
}
