import { useStage } from "@web/engine/stage";
import { Loading } from "@web/kit/Spinner";
import { StageLayout } from "@web/kit/StageLayout";
import { ErrorState } from "@web/kit/States";
import { useChannel } from "@web/live/useChannel";
import type { PageProps } from "@web/shell/manifest";
import { goHome } from "@web/shell/router";
import { takeToken } from "@web/shell/session";
import { useTexts, useTitle } from "@web/shell/texts";
import { useEffect, useMemo } from "preact/hooks";
import { type Access, channelOf, type Frame } from "../room";
import { useRoomBrand } from "../useRoomBrand";
import { words } from "../words";
import { Stage } from "./Stage";

export default function StagePage({ params: { id } }: PageProps<"id">) {
  const token = useMemo(() => takeToken(`stage:${id}`), [id]);
  useEffect(() => {
    if (!token) goHome();
  }, [token]);
  return token && <Watching id={id} token={token} />;
}

function Watching(access: Access) {
  const { frames, status, fatal, serverNow } = useChannel<Frame>(
    channelOf(access.id),
    access.token,
  );
  useTitle(useTexts(words).trivia);
  useRoomBrand(frames.room?.room);
  useStage(frames.room?.room.event_id, access.token);
  if (fatal || !frames.room) {
    return (
      <StageLayout status={status}>
        {fatal ? <ErrorState problem={fatal} /> : <Loading />}
      </StageLayout>
    );
  }
  return <Stage view={{ access, frame: frames.room, crowd: frames.crowd, status, serverNow }} />;
}
