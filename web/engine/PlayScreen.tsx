import { RotateCcw } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Alert } from "../kit/Alert";
import { Button } from "../kit/Button";
import { useWakeLock } from "../kit/wakeLock";
import { currentKiosk } from "../shell/kiosk";
import type { Problem } from "../shell/problem";
import { useTexts } from "../shell/texts";
import { ActivityRanking } from "./ActivityRanking";
import { AttemptsLeft, type Starter } from "./CoverScreen";
import { clock } from "./calls";
import { FinishAfterResult } from "./Finish";
import { BackToEvent, Frame, type Surroundings } from "./Frame";
import { BarrierNote } from "./Obstacles";
import type { ActivityPageProps, Cover, Play } from "./play";
import { texts } from "./texts";
import { usePlay } from "./usePlay";

interface PlayScreenProps<View, Action> {
  page: ActivityPageProps<View, Action>;
  cover: Cover<View>;
  known: Play<View>;
  token: string;
  fresh: boolean;
  around: Surroundings;
  start: Starter;
  onRefusal(refusal: Problem): void;
  /** Called once the result is on screen. */
  onOver(): void;
}

/** One play, from its board to its result. */
export function PlayScreen<View, Action>(props: PlayScreenProps<View, Action>) {
  const { page, cover, known, token, fresh, around, start } = props;
  const { Board, End } = page;
  const t = useTexts(texts);
  const { play, act, refresh, trouble } = usePlay<View, Action>(
    page.game,
    token,
    known,
    props.onRefusal,
  );
  const [over, setOver] = useState(known.ending !== null);
  const showEnd = () => setOver(true);
  useWakeLock();
  useEffect(() => {
    if (!play.ending) return;
    const wait = page.linger ? page.linger(play) : 0;
    if (wait === null) return;
    const timer = setTimeout(showEnd, wait);
    return () => clearTimeout(timer);
  }, [play.ending]);
  useEffect(() => {
    scrollTo(0, 0);
    if (over) props.onOver();
  }, [over]);

  const shown = {
    play,
    act,
    refresh,
    showEnd,
    fresh,
    token,
    serverNow: clock.now,
    preview: around.preview,
  };
  const pointless = over ? page.hidesFinalPoints?.(play) : page.hidesRunningPoints;
  const frame = {
    ...around,
    offline: around.offline || trouble !== null,
    points: pointless ? undefined : play.points,
    onRestart: () => start.run(),
  };
  if (!over) {
    return (
      <Frame {...frame} wide={page.wide} fill={page.fill}>
        <Board {...shown} />
      </Frame>
    );
  }
  // No second go and no ranking: whoever touches a kiosk next may be someone else.
  if (currentKiosk()) {
    const action = (
      <>
        <FinishAfterResult />
        <BackToEvent identity={around.identity} />
      </>
    );
    return (
      <Frame {...frame} action={action}>
        <End {...shown} />
      </Frame>
    );
  }
  return (
    <Frame {...frame}>
      <End {...shown} />
      <div class="activity-next">
        <Alert>{start.problem?.detail}</Alert>
        <BarrierNote cover={cover} />
        {!cover.barrier && (
          <Button size="large" icon={RotateCcw} busy={start.busy} onClick={() => start.run()}>
            {t.again}
          </Button>
        )}
        <AttemptsLeft cover={cover} />
      </div>
      {!page.hidesRanking?.(play) && (
        <ActivityRanking
          game={page.game}
          activityId={cover.id}
          eventId={cover.event.id}
          token={token}
          variant="phone"
          sample={around.preview}
        />
      )}
      <BackToEvent identity={around.identity} />
    </Frame>
  );
}
