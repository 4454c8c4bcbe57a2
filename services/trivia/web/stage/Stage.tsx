import { JoinCode, JoinQr, joinAddress } from "@web/kit/Join";
import { StageLayout } from "@web/kit/StageLayout";
import { preloadQuestions } from "@web/questions/kinds";
import { useTexts } from "@web/shell/texts";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Crowd } from "../Crowd";
import { isQuick } from "../room";
import { words } from "../words";
import { Finale } from "./Finale";
import { StageRound } from "./StageRound";
import { texts } from "./texts";
import { useJoinUrl } from "./useJoinUrl";
import type { RoomView } from "./view";
import "./stage.css";

interface StageProps {
  view: RoomView;
  /** A host's additions: a column in the lobby, and a bar under every scene. */
  setup?: ComponentChildren;
  controls?: ComponentChildren;
}

export function Stage({ view, setup, controls }: StageProps) {
  const w = useTexts(words);
  const { frame, crowd, status } = view;
  const { code, title } = frame.room;
  const url = useJoinUrl(code);
  const lobby = frame.phase === "lobby";
  useEffect(preloadQuestions, []);
  return (
    <StageLayout
      title={isQuick(frame) ? w.trivia : title}
      join={lobby ? undefined : { code, url }}
      status={status}
      footer={controls}
    >
      {lobby && (
        <div class="trivia-lobby" data-hosted={Boolean(setup)}>
          <Invitation code={code} url={url} />
          <Crowd crowd={crowd} most={setup ? 14 : 24} />
          {setup}
        </div>
      )}
      {frame.phase === "finished" && <Finale view={view} />}
      {frame.question && <StageRound key={frame.index} view={view} question={frame.question} />}
    </StageLayout>
  );
}

export function Invitation({ code, url }: { code: string; url: string }) {
  const t = useTexts(texts);
  return (
    <section class="trivia-invitation paper rise">
      <div>
        <p>
          {t.joinAt} <b>{joinAddress(url)}</b> {t.withCode}
        </p>
        <JoinCode code={code} />
      </div>
      <JoinQr code={code} />
    </section>
  );
}
