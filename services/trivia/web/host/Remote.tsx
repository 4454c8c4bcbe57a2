import { PhoneLayout } from "@web/kit/PhoneLayout";
import { useWakeLock } from "@web/kit/wakeLock";
import { Projected } from "@web/questions/Projected";
import { useTexts } from "@web/shell/texts";
import type { ComponentChildren } from "preact";
import { Crowd } from "../Crowd";
import { Results } from "../Results";
import { Standings } from "../Standings";
import { Invitation } from "../stage/Stage";
import { RoomReveal, RoundStatus } from "../stage/StageRound";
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
        <RemoteRound key={frame.index} view={view} />
        {frame.phase === "finished" && <Results access={access} frame={frame} />}
      </div>
    </PhoneLayout>
  );
}

function RemoteRound({ view }: { view: RoomView }) {
  const t = useTexts(texts);
  const { question, reveal, leaders, index, room } = view.frame;
  if (!question) return null;
  return (
    <>
      <RoundStatus view={view} />
      <div class="trivia-remote-question">
        {reveal ? (
          <RoomReveal frame={view.frame} />
        ) : (
          <Projected question={question} occasion={`${room.id}:${index}:host`} underStage />
        )}
      </div>
      {reveal && <Standings label={t.leaders} rows={leaders} />}
    </>
  );
}
