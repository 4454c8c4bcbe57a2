import { Segmented, Stepper, Switch } from "@web/kit/choices";
import { defineTexts, useTexts } from "@web/shell/texts";
import type { Choices, Plan } from "./plan";

const MOST_POINTS = 100_000;

const texts = defineTexts({
  es: {
    seconds: "Segundos por pregunta",
    points: "Puntos por acierto",
    speed_bonus: "Puntos extra por rapidez",
    streak_bonus: "Puntos extra por racha",
    reveal_seconds: "Segundos para ver la respuesta",
    pace: "Ritmo",
    automatic: "Automático",
    manual: "Manual",
    lateJoining: "Permitir entrar tarde",
    instant: "Decir al instante si acertó",
    closeEarly: "Cerrar cuando todos respondan",
    shuffleOptions: "Mezclar las opciones",
    shuffleQuestions: "Mezclar las preguntas",
  },
  en: {
    seconds: "Seconds per question",
    points: "Points for a right answer",
    speed_bonus: "Extra points for speed",
    streak_bonus: "Extra points for a streak",
    reveal_seconds: "Seconds to see the answer",
    pace: "Pace",
    automatic: "Automatic",
    manual: "Manual",
    lateJoining: "Allow late joining",
    instant: "Say right or wrong at once",
    closeEarly: "Close when everyone has answered",
    shuffleOptions: "Shuffle the options",
    shuffleQuestions: "Shuffle the questions",
  },
});

type Flow = Pick<Choices, "pace" | "late_joining">;
type FlowProps = { rules: Flow; choose(change: Flow): void };
type Amount = "seconds" | "points" | "speed_bonus" | "streak_bonus" | "reveal_seconds";

/** The two rules that can still change once the game has begun. */
export function FlowRules(props: FlowProps) {
  return (
    <>
      <Pace {...props} />
      <LateJoining {...props} />
    </>
  );
}

function Pace({ rules, choose }: FlowProps) {
  const t = useTexts(texts);
  const paces = (["automatic", "manual"] as const).map((value) => ({ value, label: t[value] }));
  return (
    <Segmented
      label={t.pace}
      value={rules.pace ?? "automatic"}
      options={paces}
      onChange={(pace) => choose({ pace })}
    />
  );
}

export function LateJoining({ rules, choose, help }: FlowProps & { help?: string }) {
  return (
    <Switch
      label={useTexts(texts).lateJoining}
      help={help}
      value={Boolean(rules.late_joining)}
      onChange={(late_joining) => choose({ late_joining })}
    />
  );
}

export function Rules({ plan: { rules, choose, quick } }: { plan: Plan }) {
  const t = useTexts(texts);
  const amount = (name: Amount, min: number, max: number, step = 1) => (
    <Stepper
      label={t[name]}
      min={min}
      max={max}
      step={step}
      value={rules[name] ?? min}
      onChange={(value) => choose({ [name]: value })}
    />
  );
  return (
    <div class="stack">
      {amount("seconds", 1, 3600, 5)}
      {amount("points", 0, MOST_POINTS)}
      {amount("speed_bonus", 0, MOST_POINTS)}
      {amount("streak_bonus", 0, MOST_POINTS)}
      <Pace rules={rules} choose={choose} />
      {quick && <LateJoining rules={rules} choose={choose} />}
      {rules.pace === "automatic" && amount("reveal_seconds", 1, 120)}
      <Switch
        label={t.instant}
        value={rules.feedback === "instant"}
        onChange={(on) => choose({ feedback: on ? "instant" : "on_close" })}
      />
      <Switch
        label={t.closeEarly}
        value={Boolean(rules.close_when_all_answered)}
        onChange={(on) => choose({ close_when_all_answered: on })}
      />
      <Switch
        label={t.shuffleOptions}
        value={Boolean(rules.shuffle_options)}
        onChange={(on) => choose({ shuffle_options: on })}
      />
      {!quick && (
        <Switch
          label={t.shuffleQuestions}
          value={rules.order === "shuffled"}
          onChange={(on) => choose({ order: on ? "shuffled" : "fixed" })}
        />
      )}
    </div>
  );
}
