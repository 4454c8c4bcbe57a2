/** What was last chosen on this page, so that the next fight is one press away. */

import type { Character, Contender, Level } from "../view";

export interface Choice {
  type: Contender["type"];
  character: Character;
  level: Level;
  /** Each type keeps its own, so that a person's name does not stay on a bot. */
  names: Record<Contender["type"], string>;
}

export interface Choices {
  where: "here" | "away";
  corners: [Choice, Choice];
}

let last: { token: string; choices: Choices } | undefined;

/** Kept in memory and for one token: the next visitor to a shared device sees none of it. */
export function remember(token: string, choices: Choices): void {
  last = { token, choices };
}

export function recall(token: string, name: string, level: Level): Choices {
  if (last?.token === token) return last.choices;
  return {
    where: "here",
    corners: [
      { type: "human", character: "wrestler", level, names: { human: name, bot: "" } },
      { type: "bot", character: "robot", level, names: { human: "", bot: "" } },
    ],
  };
}

export const contenderOf = ({ type, character, level, names }: Choice): Contender => ({
  type,
  character,
  level,
  name: names[type],
});
