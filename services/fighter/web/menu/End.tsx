import { Button } from "@web/kit/Button";
import { confetti } from "@web/kit/confetti";
import { useTexts } from "@web/shell/texts";
import { ScrollText, Trophy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Portrait } from "../art/Portrait";
import { texts } from "../texts";
import type { GameProps, Side } from "../view";
import { History, Leaderboard } from "./Records";

const MOVES = { won: "cheer", lost: "dizzy", drew: "idle" } as const;
const RECORDS = [
  ["history", ScrollText],
  ["leaderboard", Trophy],
] as const;

export function End({ play, token }: GameProps) {
  const t = useTexts(texts);
  const { outcome, capped } = play.view;
  const [open, setOpen] = useState<string>();
  useEffect(() => {
    if (outcome?.result === "won") confetti();
  }, []);
  return (
    <>
      <div class="fighter-waiting rise">
        {outcome && (
          <div class="fighter-figure">
            <Portrait
              character={outcome.character}
              side={outcome.side as Side}
              move={MOVES[outcome.result]}
            />
          </div>
        )}
        <h1>{outcome ? t.endings[outcome.result] : t.voided}</h1>
        {outcome && (
          <p class="muted">{t.summary(outcome.rounds_won, outcome.rounds_lost, outcome.hits)}</p>
        )}
        {play.points > 0 && <p class="activity-earned display">{t.earned(play.points)}</p>}
        {capped && <p class="muted">{t.capped}</p>}
        <div class="row">
          {RECORDS.map(([record, icon]) => (
            <Button
              key={record}
              variant={open === record ? "secondary" : "ghost"}
              icon={icon}
              aria-expanded={open === record}
              onClick={() => setOpen(open === record ? undefined : record)}
            >
              {t.tabs[record]}
            </Button>
          ))}
        </div>
      </div>
      {open === "history" && <History token={token} />}
      {open === "leaderboard" && <Leaderboard token={token} />}
    </>
  );
}
