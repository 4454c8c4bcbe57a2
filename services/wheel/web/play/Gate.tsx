import { playSound } from "@web/brand/sounds";
import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Countdown } from "@web/kit/Countdown";
import { toast } from "@web/kit/Toasts";
import { Explaining } from "@web/questions/Explanation";
import type { Value } from "@web/questions/kinds";
import { Backdrop, Question } from "@web/questions/Question";
import { texts as questionTexts } from "@web/questions/texts";
import { asProblem } from "@web/shell/problem";
import { useTexts } from "@web/shell/texts";
import { ArrowRight } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { texts } from "../texts";
import type { GameProps, View } from "../view";
import { landedOn, Outcome, useWords } from "./Outcome";

/** Long enough to see which answer was right. */
const VERDICT_DELAY_MS = 1400;

/** The question that stands between a reserved prize and its winner. */
export function Gate(props: GameProps & { asking: NonNullable<View["asking"]> }) {
  const { play, act, asking, serverNow, showEnd } = props;
  const { question, explanation } = asking;
  const { verdict, prize, wheel } = play.view;
  const t = useTexts(texts);
  const { hints } = useTexts(questionTexts);
  const words = useWords(play.view);
  const [sending, setSending] = useState<Value | null>(null);
  const [reading, setReading] = useState(true);
  const [told, setTold] = useState(false);
  const automatic = asking.dialog && !explanation;

  useEffect(() => {
    if (!verdict) return;
    if (verdict === "right") playSound("right");
    else playSound("wrong", wheel.look.sound_wrong);
    const timer = automatic ? setTimeout(() => setTold(true), VERDICT_DELAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [verdict]);

  async function give(value: Value): Promise<void> {
    playSound("tap");
    setSending(value);
    try {
      await act({ type: "answer", value });
    } catch (refusal) {
      const { code, detail } = asProblem(refusal);
      if (code !== "play_ended") toast(detail, "wrong");
    }
    setSending((latest) => (latest === value ? null : latest));
  }

  return (
    <div class="wheel-gate">
      <Backdrop question={question} light />
      <div class="wheel-stake">
        <p class="truncate">
          {t.playingFor} <b dir="auto">{landedOn(play.view)?.name}</b>
        </p>
        {!verdict && (
          <Countdown deadline={play.deadline} serverNow={serverNow} totalMs={asking.limit_ms} />
        )}
      </div>
      <Question
        occasion={play.id}
        question={question}
        value={verdict ? asking.value : (sending ?? asking.value)}
        checks={null}
        locked={verdict !== null}
        answerKey={asking.key}
        onAnswer={give}
      >
        {!verdict && <p class="muted">{hints[question.kind]}</p>}
        {verdict && !automatic && (
          <Alert tone={verdict === "right" ? "right" : "wrong"}>{words.verdict}</Alert>
        )}
        {explanation && <Explaining explanation={explanation} open={reading} onOpen={setReading} />}
      </Question>
      {verdict && !automatic && (
        <div class="asked-confirm rise">
          <Button
            block
            icon={ArrowRight}
            onClick={prize || asking.dialog ? () => setTold(true) : showEnd}
          >
            {t.next}
          </Button>
        </div>
      )}
      {told && <Outcome {...props} />}
    </div>
  );
}
