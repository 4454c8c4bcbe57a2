import { useBrand } from "@web/brand/useBrand";
import { FollowStage } from "@web/engine/FollowStage";
import { IconButton } from "@web/kit/Button";
import { PhoneLayout } from "@web/kit/PhoneLayout";
import { Loading } from "@web/kit/Spinner";
import { Empty, ErrorState } from "@web/kit/States";
import type { PageProps } from "@web/shell/manifest";
import { goHome, homePath, navigate } from "@web/shell/router";
import { type Identity, identityFor } from "@web/shell/session";
import { useTexts, useTitle } from "@web/shell/texts";
import { House, Trophy } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { type Board, useBoard } from "./channels";
import { Leaders } from "./Leaders";
import { OwnRow } from "./OwnRow";
import { texts } from "./texts";
import "./PhonePage.css";

export default function PhonePage({ params }: PageProps<"id">) {
  const t = useTexts(texts);
  const identity = useMemo(() => identityFor(params.id), [params.id]);
  useTitle(t.ranking);
  useBrand(identity?.event.id);
  useEffect(() => {
    if (!identity) goHome(t.joinFirst);
  }, [identity, t]);
  if (!identity) return null;
  return (
    <>
      <LiveRanking identity={identity} />
      <FollowStage identity={identity} />
    </>
  );
}

function LiveRanking({ identity: { event, participant, token } }: { identity: Identity }) {
  const t = useTexts(texts);
  const { frames, status, fatal } = useBoard(event.id, token);
  const back = (
    <IconButton
      icon={House}
      label={t.back}
      onClick={() => navigate(event.quick ? homePath() : `/play/events/${event.id}`)}
    />
  );
  return (
    <PhoneLayout
      participant={participant}
      code={event.code}
      status={status}
      tools={back}
      action={!fatal && frames.place && <OwnRow place={frames.place} />}
    >
      {fatal ? (
        <ErrorState problem={fatal} />
      ) : frames.board ? (
        <List board={frames.board} ownId={participant.id} />
      ) : (
        <Loading />
      )}
    </PhoneLayout>
  );
}

function List({ board, ownId }: { board: Board; ownId: string }) {
  const t = useTexts(texts);
  return (
    <div class="ranking-phone">
      <div class="ranking-heading">
        <h1>{t.ranking}</h1>
        {board.total > 0 && <p class="muted">{t.people(board.total)}</p>}
      </div>
      {board.total > 0 ? (
        <>
          <Leaders rows={board.rows} ownId={ownId} />
          <p class="ranking-ties muted">{t.ties}</p>
        </>
      ) : (
        <Empty icon={Trophy} title={t.empty}>
          {t.emptyAdvice}
        </Empty>
      )}
    </div>
  );
}
