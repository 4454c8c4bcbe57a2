import { playSound } from "@web/brand/sounds";
import { Alert } from "@web/kit/Alert";
import { optionColour } from "@web/kit/palette";
import { useAction } from "@web/shell/requests";
import { formatNumber, useTexts } from "@web/shell/texts";
import { ChevronRight } from "lucide-preact";
import { minutes, texts } from "../texts";
import type { GameProps, LevelName } from "../view";
import "./levels.css";

const COLOURS = { easy: 3, medium: 2, hard: 0, custom: 4 };

export function LevelPicker({ play, act }: GameProps) {
  const t = useTexts(texts);
  const choose = useAction(async (level: LevelName) => {
    await act({ type: "choose", level });
    playSound("start");
  });
  return (
    <div class="memory-levels">
      <h1>{t.choose}</h1>
      <Alert>{choose.problem?.detail}</Alert>
      <div>
        {play.view.offers.map(({ name, level }) => (
          <button
            key={name}
            type="button"
            class="rise"
            style={{ background: optionColour(COLOURS[name]) }}
            disabled={choose.busy}
            onClick={() => choose.run(name)}
          >
            <b class="display">{t.levels[name]}</b>
            <span>
              {[
                t.pairCount(level.pairs),
                level.seconds && minutes(level.seconds),
                level.turns && t.turnCount(level.turns),
              ]
                .filter(Boolean)
                .join(" · ")}
            </span>
            <span>{t.perPair(formatNumber(level.points_per_pair ?? 0))}</span>
            <ChevronRight aria-hidden />
          </button>
        ))}
      </div>
    </div>
  );
}
