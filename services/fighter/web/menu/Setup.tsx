import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Segmented } from "@web/kit/choices";
import { Field } from "@web/kit/Field";
import type { Problem } from "@web/shell/problem";
import { useTexts } from "@web/shell/texts";
import { Keyboard, Swords } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isForTouch, KeyLegend, KeysDialog } from "../input/Keys";
import { texts } from "../texts";
import { SIDES, type Side } from "../view";
import { CornerCard } from "./CornerCard";
import type { Choice, Choices } from "./choices";

const TYPES = ["human", "bot"] as const;
const LEVELS = ["easy", "medium", "hard"] as const;

interface SetupProps {
  corners: Choices["corners"];
  onChange(corners: Choices["corners"]): void;
  /** What a fight with one person in it earns. */
  stakes: string;
  start: { run(): void; busy: boolean; problem: Problem | null };
}

/** Both fighters on this device. */
export function Setup({ corners, onChange, stakes, start }: SetupProps) {
  const t = useTexts(texts);
  const [rebinding, setRebinding] = useState(false);
  const [answered, setAnswered] = useState<Problem | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const problem = start.problem === answered ? null : start.problem;
  const faultOf = (side: Side) =>
    problem?.field === `fighters.${side}.name` ? problem.detail : null;
  const people = corners.filter(({ type }) => type === "human").length;
  const keyboard = !isForTouch();
  useEffect(
    () => form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus(),
    [problem],
  );

  function corner(side: Side) {
    const choice = corners[side];
    const { type, names, level, character } = choice;
    function change(changes: Partial<Choice>): void {
      const changed = { ...choice, ...changes };
      setAnswered(start.problem);
      onChange(side ? [corners[0], changed] : [changed, corners[1]]);
    }
    const footer =
      type === "bot" ? (
        <Segmented
          label={t.level}
          value={level}
          options={LEVELS.map((value) => ({ value, label: t.levels[value] }))}
          onChange={(level) => change({ level })}
        />
      ) : (
        keyboard && <KeyLegend side={side} />
      );
    return (
      <CornerCard
        key={side}
        {...{ side, character, footer }}
        title={t.fighter(side + 1)}
        onCharacter={(character) => change({ character })}
      >
        <Segmented
          label={t.fighter(side + 1)}
          value={type}
          options={TYPES.map((value) => ({ value, label: t.types[value] }))}
          onChange={(type) => change({ type })}
        />
        <Field
          label={t.name}
          value={names[type]}
          onChange={(name) => change({ names: { ...names, [type]: name } })}
          error={faultOf(side)}
          placeholder={type === "bot" ? t.optional : undefined}
          autocomplete="off"
          dir="auto"
        />
      </CornerCard>
    );
  }

  return (
    <form
      ref={form}
      class="stack"
      onSubmit={(submit) => {
        submit.preventDefault();
        start.run();
      }}
    >
      <div class="fighter-versus">
        {corner(0)}
        <span class="display" aria-hidden="true">
          VS
        </span>
        {corner(1)}
      </div>
      <div class="fighter-notes">
        <p class="muted">{people === 1 ? stakes : t.friendly}</p>
        {keyboard && people > 0 && (
          <Button variant="ghost" size="small" icon={Keyboard} onClick={() => setRebinding(true)}>
            {t.changeKeys}
          </Button>
        )}
      </div>
      <div class="fighter-go">
        {!SIDES.some(faultOf) && <Alert>{problem?.detail}</Alert>}
        <Button type="submit" size="large" block icon={Swords} busy={start.busy}>
          {t.start}
        </Button>
      </div>
      {rebinding && <KeysDialog onClose={() => setRebinding(false)} />}
    </form>
  );
}
