import { Countdown, useRemainingMs } from "@web/kit/Countdown";
import { Spinner } from "@web/kit/Spinner";
import { Explaining } from "@web/questions/Explanation";
import { useForesight } from "@web/questions/kinds";
import { Backdrop, Question } from "@web/questions/Question";
import { texts as questionTexts } from "@web/questions/texts";
import { formatNumber, useTexts } from "@web/shell/texts";
import { Ban, CheckCheck, Pause } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { isVoided, occasionOf, type RoomFrame, timingOf } from "../room";
import { words } from "../words";
import { Notice, type NoticeProps } from "./Notice";
import { texts } from "./texts";
import { type PlayerChannel, useAnswer } from "./useAnswer";

function plain(icon: ComponentChildren, title: string, detail = ""): NoticeProps {
  return { tone: "plain", icon, title, detail };
}

/** One question, from its opening to its reveal. Mounted anew for each. */
export function Round(props: { frame: RoomFrame; playerId: string; channel: PlayerChannel }) {
  const { frame, playerId, channel } = props;
  const { question, reveal } = frame;
  const t = useTexts(texts);
  const w = useTexts(words);
  const { hints } = useTexts(questionTexts);
  const { give, receipt, sending, refusal } = useAnswer(frame, playerId, channel);
  const [reading, setReading] = useState(true);
  useForesight(question);
  const timing = timingOf(frame, channel.serverNow);
  const expired = useRemainingMs(timing) === 0;
  const closed = frame.phase !== "question" || expired || refusal === "too_late";

  // A score that is older than this question tells of the one before.
  const firstVersion = useRef(frame.version).current;
  const { me } = channel.frames;
  const score = reveal && me && me.version >= firstVersion ? me : null;
  const outcome = score?.outcome;
  const verdict = outcome?.verdict ?? receipt?.verdict;

  function standing(): string {
    if (!score || !outcome) return reveal ? "" : t.waitForOthers;
    const parts = [
      outcome.points > 0 && `+${formatNumber(outcome.points)} pts`,
      score.streak > 1 && t.streak(score.streak),
      score.position && t.place(score.position, frame.players),
    ];
    return parts.filter(Boolean).join(" · ");
  }

  function notice(hint: string): NoticeProps {
    if (isVoided(frame)) return plain(<Ban aria-hidden />, w.voided, t.notCounted);
    if (verdict && verdict !== "unanswered") return { tone: verdict, detail: standing() };
    if (!outcome && (receipt?.complete || refusal === "already_answered")) {
      return plain(<CheckCheck aria-hidden />, t.received, t.waitForClose);
    }
    if (!outcome && sending) return plain(<Spinner />, t.sending);
    if (closed) return { tone: "late", detail: receipt ? t.partsCount : t.unanswered };
    if (frame.paused) return plain(<Pause aria-hidden />, w.paused, w.pausedBy[frame.paused]);
    return { tone: "hint", title: hint };
  }

  if (!question) return null;
  const said = notice(hints[question.kind]);
  return (
    <div class="trivia-round">
      <Backdrop question={question} light />
      <div class="trivia-progress">
        <span class="eyebrow">
          {frame.paused && said.title !== w.paused
            ? w.paused
            : w.progress(frame.index, frame.total)}
        </span>
        {(!reveal || frame.rules.pace === "automatic") && (
          <Countdown {...timing} variant={reveal ? "bar" : "ring"} />
        )}
      </div>
      <Question
        underStage
        occasion={`${occasionOf(frame)}:${playerId}`}
        question={question}
        value={(outcome ?? sending ?? receipt)?.value ?? null}
        checks={receipt?.checks ?? null}
        locked={closed || frame.paused !== null || refusal !== null || Boolean(receipt?.complete)}
        answerKey={reveal?.key ?? null}
        onAnswer={give}
      >
        <Notice {...said} />
        {reveal?.explanation && (
          <Explaining explanation={reveal.explanation} open={reading} onOpen={setReading} />
        )}
      </Question>
    </div>
  );
}
