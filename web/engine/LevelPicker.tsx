import { ChevronRight } from "lucide-preact";
import { Alert } from "../kit/Alert";
import { optionColour } from "../kit/palette";
import { useAction } from "../shell/requests";
import { defineTexts, useTexts } from "../shell/texts";
import "./LevelPicker.css";

const texts = defineTexts({
  es: {
    choose: "Elige tu nivel",
    levels: { easy: "Fácil", medium: "Medio", hard: "Difícil", custom: "Especial" },
  },
  en: {
    choose: "Choose your level",
    levels: { easy: "Easy", medium: "Medium", hard: "Hard", custom: "Custom" },
  },
});

const COLOURS = { easy: 3, medium: 2, hard: 0, custom: 4 };

export type LevelName = keyof typeof COLOURS;

export const minutes = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

interface LevelPickerProps {
  /** `facts` make one line, without those that are empty; `worth` is the line below. */
  offers: { name: LevelName; facts: (string | 0 | null | undefined)[]; worth: string }[];
  onChoose(level: LevelName): Promise<unknown>;
}

export function LevelPicker({ offers, onChoose }: LevelPickerProps) {
  const t = useTexts(texts);
  const choose = useAction(onChoose);
  return (
    <div class="level-picker">
      <h1>{t.choose}</h1>
      <Alert>{choose.problem?.detail}</Alert>
      <div>
        {offers.map(({ name, facts, worth }) => (
          <button
            key={name}
            type="button"
            class="rise"
            style={{ background: optionColour(COLOURS[name]) }}
            disabled={choose.busy}
            onClick={() => choose.run(name)}
          >
            <b class="display">{t.levels[name]}</b>
            <span>{facts.filter(Boolean).join(" · ")}</span>
            <span>{worth}</span>
            <ChevronRight aria-hidden />
          </button>
        ))}
      </div>
    </div>
  );
}
