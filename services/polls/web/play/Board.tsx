import { playSound } from "@web/brand/sounds";
import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Countdown } from "@web/kit/Countdown";
import { asProblem } from "@web/shell/problem";
import { useAction } from "@web/shell/requests";
import { useTexts } from "@web/shell/texts";
import { ArrowRight, CircleCheck, TimerOff } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { texts } from "../texts";
import type { Action } from "../view";
import { Choices } from "./Choices";
import { ResultCard } from "./ResultCard";
import { Writing } from "./Writing";
import type { ScreenProps } from "./watched";

export function Board({ play, act, serverNow, seen, restart }: ScreenProps) {
  const t = useTexts(texts);
  const { question, past, total, anonymous } = play.view;
  const last = past[past.length - 1];
  const closed = seen?.poll.controls.open === false;
  const top = useRef<HTMLDivElement>(null);
  const { run, busy, problem } = useAction(async (action: Action) => {
    try {
      await act(action);
      if (action.type === "vote") playSound("right");
    } catch (error) {
      if (asProblem(error).code === "play_not_found") restart();
      throw error;
    }
  });
  const next = () => run({ type: "next" });

  // A first question with a clock waits until voting is known to be open.
  const mayBegin = !question && !last && seen !== undefined && !closed;
  useEffect(() => {
    if (mayBegin) next();
  }, [mayBegin]);
  useEffect(() => {
    scrollTo(0, 0);
    top.current?.focus({ preventScroll: true });
    if (!question && last && !last.answered) playSound("time_up");
  }, [play.version]);

  // The notice says this one, for as long as it is true.
  const refusal = problem?.code === "voting_closed" && seen ? null : problem?.detail;
  const notices = (
    <>
      <Alert tone="info">{closed && t.closedAdvice}</Alert>
      <Alert>{refusal}</Alert>
    </>
  );
  if (!question) {
    return (
      <div ref={top} tabIndex={-1} class="poll-screen">
        {last && (
          <>
            <p class="poll-receipt pop" role="status" data-answered={last.answered}>
              {last.answered ? <CircleCheck aria-hidden /> : <TimerOff aria-hidden />}
              {last.answered ? t.counted : t.timeUp}
            </p>
            <ResultCard seen={seen} past={last} />
          </>
        )}
        {notices}
        {!play.ending && (
          <div class="poll-onward">
            <Button
              size="large"
              block
              icon={ArrowRight}
              busy={busy}
              disabled={closed}
              onClick={next}
            >
              {last ? t.next : t.begin}
            </Button>
          </div>
        )}
      </div>
    );
  }
  const Form = question.kind === "text" ? Writing : Choices;
  return (
    <div ref={top} tabIndex={-1} class="poll-screen">
      <div class="poll-progress">
        <p class="eyebrow">{total > 1 && t.place(past.length + 1, total)}</p>
        {question.seconds && (
          <Countdown
            deadline={play.deadline}
            serverNow={serverNow}
            totalMs={question.seconds * 1000}
          />
        )}
      </div>
      <h1 dir="auto">{question.text}</h1>
      {notices}
      <Form
        key={question.id}
        {...{ question, busy, closed }}
        onVote={(vote) =>
          run({ type: "vote", question: question.id, options: [], text: "", ...vote })
        }
      />
      {anonymous && <p class="poll-note muted">{t.anonymous}</p>}
    </div>
  );
}
