import { FollowStage } from "@web/engine/FollowStage";
import { Button } from "@web/kit/Button";
import { LanguageSwitch } from "@web/kit/LanguageSwitch";
import { Avatar } from "@web/kit/marks";
import { PhoneLayout } from "@web/kit/PhoneLayout";
import { useRehearsal } from "@web/kit/RehearsalMark";
import { Loading } from "@web/kit/Spinner";
import { toast } from "@web/kit/Toasts";
import { useWakeLock } from "@web/kit/wakeLock";
import { useChannel } from "@web/live/useChannel";
import { preloadSmallKinds } from "@web/questions/kinds";
import type { PageProps } from "@web/shell/manifest";
import { asProblem, type Problem } from "@web/shell/problem";
import { goHome, navigate } from "@web/shell/router";
import { forgetIdentity, type Identity, identityFor } from "@web/shell/session";
import { useTexts, useTitle } from "@web/shell/texts";
import { LogOut } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Crowd } from "../Crowd";
import { Results } from "../Results";
import { type Answer, channelOf, type Frame, leaveRoom } from "../room";
import { useRoomBrand } from "../useRoomBrand";
import { words } from "../words";
import { Round } from "./Round";
import { texts } from "./texts";
import "./play.css";

const NAMES = 60;

export default function PlayPage({ params: { id }, query }: PageProps<"id">) {
  const eventId = query.get("event") ?? "";
  const identity = useMemo(() => identityFor(eventId), [eventId]);
  const [leaving, setLeaving] = useState(false);
  useEffect(() => {
    if (!identity) return goHome();
    // By now the channel has closed; an open one would take the seat again.
    if (!leaving) return;
    leaveRoom({ id, token: identity.token }).then(
      () => (identity.event.quick ? startAfresh(identity) : backToEvent(identity)),
      (error) => {
        toast(asProblem(error).detail, "wrong");
        setLeaving(false);
      },
    );
  }, [id, identity, leaving]);
  if (!identity || leaving) return <Loading />;
  return <Seated id={id} identity={identity} onLeave={() => setLeaving(true)} />;
}

function startAfresh({ event }: Identity): void {
  if (event.quick) forgetIdentity(event.id);
  goHome();
}

function backToEvent({ event }: Identity): void {
  navigate(`/play/events/${event.id}`, { replace: true });
}

// Refusals that concern this room alone, and leave an event's participant free to do the rest.
const ROOM_ONLY = [
  "closed_to_newcomers",
  "room_finished",
  "activity_closed",
  "not_open_yet",
  "login_required",
  "no_attempts_left",
];

function turnAway(identity: Identity, { code, detail }: Problem): void {
  const { event } = identity;
  // Whoever typed the code goes back there to try again. After the end that is no use, and the
  // event's page may offer the same trivia self-paced.
  const typed = new URLSearchParams(location.search).get("by") === "code";
  if ((!typed || code === "room_finished") && !event.quick && ROOM_ONLY.includes(code)) {
    toast(detail, "wrong");
    backToEvent(identity);
    return;
  }
  const spent = code === "removed_from_room" || code === "room_not_found";
  if (event.quick && spent) forgetIdentity(event.id);
  goHome(detail);
}

function Seated(props: { id: string; identity: Identity; onLeave(): void }) {
  const { id, identity } = props;
  const { token, participant, event } = identity;
  const t = useTexts(texts);
  const w = useTexts(words);
  const channel = useChannel<Frame, Answer>(channelOf(id), token);
  const { room: frame, me, crowd } = channel.frames;
  useRoomBrand(frame?.room);
  useRehearsal(Boolean(frame?.rehearsal));
  useWakeLock();
  useTitle(w.trivia);
  useEffect(() => {
    // A quick room's bank is plain text, with few exceptions.
    if (frame && !event.quick) preloadSmallKinds();
  }, [Boolean(frame)]);
  useEffect(() => void scrollTo(0, 0), [frame?.index, frame?.phase === "finished"]);
  useEffect(() => {
    if (channel.fatal) turnAway(identity, channel.fatal);
  }, [identity, channel.fatal]);

  const player = { ...participant, name: me?.name ?? participant.name };
  const header = {
    participant: player,
    code: frame?.room.code,
    points: me?.points,
    status: channel.status,
  };
  if (!frame) {
    return (
      <PhoneLayout {...header} centered>
        <Loading />
      </PhoneLayout>
    );
  }
  if (frame.phase === "lobby") {
    const leave = (
      <div class="trivia-leave">
        <Button variant="secondary" icon={LogOut} onClick={props.onLeave}>
          {t.leave}
        </Button>
        <LanguageSwitch />
      </div>
    );
    return (
      <PhoneLayout {...header} action={leave}>
        <div class="trivia-welcome rise">
          <Avatar {...player} />
          <h1>{t.seated}</h1>
          <p>{t.waitForHost}</p>
        </div>
        <Crowd crowd={crowd} most={NAMES} />
      </PhoneLayout>
    );
  }
  if (frame.phase === "finished") {
    const exits = (
      <div class="trivia-exits">
        {!event.quick && <Button onClick={() => backToEvent(identity)}>{t.toEvent}</Button>}
        <Button
          variant={event.quick ? "primary" : "secondary"}
          onClick={() => startAfresh(identity)}
        >
          {w.home}
        </Button>
      </div>
    );
    return (
      <PhoneLayout {...header} action={exits}>
        <Results access={{ id, token }} frame={frame} own={player.id}>
          {me?.position && (
            <p>
              <b>{t.place(me.position, frame.players)}</b> · {t.hits(me.right)}
            </p>
          )}
        </Results>
        <FollowStage identity={identity} />
      </PhoneLayout>
    );
  }
  return (
    <PhoneLayout {...header}>
      <Round key={frame.index} frame={frame} playerId={player.id} channel={channel} />
    </PhoneLayout>
  );
}
