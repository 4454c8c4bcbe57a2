import { PhoneLayout } from "@web/kit/PhoneLayout";
import { useWakeLock } from "@web/kit/wakeLock";
import { kindOf } from "@web/questions/kinds";
import { useTexts } from "@web/shell/texts";
import type { ComponentChildren } from "preact";
import { Crowd } from "../Crowd";
import { Results } from "../Results";
import { Standings } from "../Standings";
import { Invitation } from "../stage/Stage";
import { RoundStatus } from "../stage/StageRound";
import { texts } from "../stage/texts";
import { useJoinUrl } from "../stage/useJoinUrl";
import type { RoomView } from "../stage/view";

interface RemoteProps {
  view: RoomView;
  setup: ComponentChildren;
  controls: ComponentChildren;
}

/** The host's screen on a phone or an upright tablet. */
export function Remote({ view, setup, controls }: RemoteProps) {
  const { frame, crowd, status, access } = view;
  const { code } = frame.room;
  const url = useJoinUrl(code);
  const lobby = frame.phase === "lobby";
  useWakeLock();
  return (
    <PhoneLayout
      code={lobby ? undefined : code}
      tools={lobby ? undefined : false}
      status={status}
      action={controls}
    >
      <div class="trivia-remote stack">
        {lobby && (
          <>
            <Invitation code={code} url={url} />
            <Crowd crowd={crowd} most={6} />
            {setup}
          </>
        )}
        <RemoteRound view={view} />
        {frame.phase === "finished" && <Results access={access} frame={frame} />}
      </div>
    </PhoneLayout>
  );
}

function RemoteRound({ view }: { view: RoomView }) {
  const t = useTexts(texts);
  const { question, reveal, leaders, index } = view.frame;
  if (!question) return null;
  const { Stage, Reveal } = kindOf(question);
  return (
    <>
      <RoundStatus key={index} view={view} />
      <div class="trivia-remote-question">
        {reveal ? (
          <Reveal question={question} answerKey={reveal.key} counts={reveal.counts} />
        ) : (
          <Stage question={question} />
        )}
      </div>
      {reveal && <Standings label={t.leaders} rows={leaders} />}
    </>
  );
}
