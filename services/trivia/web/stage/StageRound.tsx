import { Countdown } from "@web/kit/Countdown";
import { CountUp } from "@web/kit/CountUp";
import { Badge } from "@web/kit/marks";
import { kindOf, type Shown } from "@web/questions/kinds";
import { useTexts } from "@web/shell/texts";
import { Ban, Pause, TimerOff } from "lucide-preact";
import { isVoided, type RoomFrame, timingOf } from "../room";
import { Standings } from "../Standings";
import { words } from "../words";
import { texts } from "./texts";
import { attendanceOf, type RoomView } from "./view";

export function StageRound({ view, question }: { view: RoomView; question: Shown }) {
  const t = useTexts(texts);
  const { frame } = view;
  const { Stage, Reveal } = kindOf(question);
  return (
    <>
      <RoundStatus view={view} />
      {frame.reveal ? (
        <div class="trivia-reveal">
          <Reveal question={question} answerKey={frame.reveal.key} counts={frame.reveal.counts} />
          <aside class="trivia-leaders rise">
            <h2>{t.leaders}</h2>
            <Standings label={t.leaders} rows={frame.leaders} />
          </aside>
        </div>
      ) : (
        <Stage question={question} />
      )}
    </>
  );
}

/** Which question this is, the time left and how many have answered. */
export function RoundStatus({ view }: { view: RoomView }) {
  const t = useTexts(texts);
  const w = useTexts(words);
  const { frame } = view;
  const { reveal } = frame;
  const { answered, players } = attendanceOf(view);
  const timing = timingOf(frame, view.serverNow);
  return (
    <div class="trivia-status" data-reveal={Boolean(reveal)}>
      <div>
        <b>{w.progress(frame.index, frame.total)}</b>
        <Flags frame={frame} />
      </div>
      {(!reveal || frame.rules.pace === "automatic") && (
        <Countdown {...timing} variant={reveal ? "bar" : "ring"} />
      )}
      {reveal ? (
        <p class="muted">{t.summary(reveal.right, reveal.unanswered)}</p>
      ) : (
        <p class="muted">
          <b class="display">
            <CountUp value={answered} />
          </b>{" "}
          {t.answered(players)}
        </p>
      )}
    </div>
  );
}

function Flags({ frame }: { frame: RoomFrame }) {
  const w = useTexts(words);
  if (frame.paused) return <Badge icon={Pause}>{w.paused}</Badge>;
  if (isVoided(frame)) return <Badge icon={Ban}>{w.voided}</Badge>;
  return frame.phase === "closing" ? <Badge icon={TimerOff}>{w.timeUp}</Badge> : null;
}
