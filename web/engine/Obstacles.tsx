/** Why an activity cannot be played, or cannot even be shown. */

import {
  Ban,
  CalendarClock,
  CircleCheckBig,
  CloudOff,
  DoorClosed,
  Hourglass,
  KeyRound,
  type LucideIcon,
  Radio,
  SearchX,
  WifiOff,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Empty } from "../kit/States";
import type { Problem } from "../shell/problem";
import { useLanguage, useTexts } from "../shell/texts";
import { clock } from "./calls";
import type { Barrier, Cover } from "./play";
import { texts } from "./texts";
import "./Obstacles.css";

const COUNTED_SECONDS = 3600;

const ICONS: Record<Barrier, LucideIcon> = {
  not_open_yet: CalendarClock,
  activity_closed: DoorClosed,
  event_closed: DoorClosed,
  login_required: KeyRound,
  no_attempts_left: CircleCheckBig,
  hosted_only: Radio,
};

export function BarrierNote({ cover }: { cover: Cover }) {
  const t = useTexts(texts);
  if (!cover.barrier) return null;
  const Icon = ICONS[cover.barrier];
  const untilTomorrow = cover.barrier === "no_attempts_left" && cover.once_a_day;
  const [title, advice] = untilTomorrow ? t.playedToday : t.barriers[cover.barrier];
  // An earlier entry with the same identity used them up, and its result is not shown.
  const unseen = cover.barrier === "no_attempts_left" && !cover.play;
  return (
    <div class="activity-barrier">
      <Icon aria-hidden />
      <div>
        <b role="status">{title}</b>
        {cover.barrier === "not_open_yet" && cover.opens_at && (
          <Opening at={Date.parse(cover.opens_at)} timeZone={cover.event.timezone} />
        )}
        <p class="muted">{unseen ? t.playedBefore : advice}</p>
      </div>
    </div>
  );
}

function Opening({ at, timeZone }: { at: number; timeZone: string }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const secondsLeft = () => Math.max(0, Math.ceil((at - clock.now()) / 1000));
  const [left, setLeft] = useState(secondsLeft);
  useEffect(() => {
    const timer = setInterval(() => setLeft(secondsLeft()), 250);
    return () => clearInterval(timer);
  }, [at]);
  if (left < COUNTED_SECONDS) {
    return (
      <p role="timer">
        {t.opensIn}{" "}
        <b class="numeric">{`${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`}</b>
      </p>
    );
  }
  const when = new Date(at).toLocaleString(language === "es" ? "es-CO" : "en", {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
    timeZone,
  });
  return <p>{t.opens(when.replace(/\.$/, ""))}</p>;
}

export function Refusal({ problem, action }: { problem: Problem; action?: ComponentChildren }) {
  const t = useTexts(texts);
  const looks: Record<string, [LucideIcon, string]> = {
    not_published: [Hourglass, t.unpublished],
    unauthenticated: [KeyRound, t.signIn],
  };
  const gone = problem.status === 404 || problem.code === "event_not_found";
  const [icon, title] =
    looks[problem.code] ??
    (gone
      ? [SearchX, t.missing]
      : problem.status >= 500
        ? [CloudOff, t.down]
        : [Ban, t.turnedAway]);
  return (
    <Empty icon={icon} title={title} heading="h1" action={action}>
      <span role="alert">{problem.detail}</span>
    </Empty>
  );
}

/** For when there is nothing else to show. With something on screen, the quiet notice is enough. */
export function Outage({ problem }: { problem: Problem }) {
  const t = useTexts(texts);
  const [icon, title] = problem.status === 0 ? [WifiOff, t.offline] : [CloudOff, t.down];
  return (
    <Empty icon={icon} title={title} heading="h1">
      <span role="status">{t.healing}</span>
    </Empty>
  );
}
