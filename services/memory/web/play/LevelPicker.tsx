import { playSound } from "@web/brand/sounds";
import { minutes, LevelPicker as Picker } from "@web/engine/LevelPicker";
import { formatNumber, useTexts } from "@web/shell/texts";
import { texts } from "../texts";
import type { GameProps } from "../view";

export function LevelPicker({ play, act }: GameProps) {
  const t = useTexts(texts);
  return (
    <Picker
      offers={play.view.offers.map(({ name, level }) => ({
        name,
        facts: [
          t.pairCount(level.pairs),
          level.seconds && minutes(level.seconds),
          level.turns && t.turnCount(level.turns),
        ],
        worth: t.perPair(formatNumber(level.points_per_pair ?? 0)),
      }))}
      onChoose={(level) => act({ type: "choose", level }).then(() => playSound("start"))}
    />
  );
}
