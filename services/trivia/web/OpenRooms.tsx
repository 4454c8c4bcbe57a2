import { LinkButton } from "@web/kit/Button";
import { dataOf } from "@web/shell/api";
import type { EventSectionProps } from "@web/shell/manifest";
import type { Identity } from "@web/shell/session";
import { defineTexts, useTexts } from "@web/shell/texts";
import { Play } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { type ListedRoom, trivia } from "./room";
import { words } from "./words";

const REFRESH_MS = 5000;

const texts = defineTexts({
  es: {
    waiting: "Por comenzar",
    running: "En juego",
    enter: "Entrar a la partida",
    back: "Volver a la partida",
    closed: "Ya comenzó y no admite nuevos jugadores.",
  },
  en: {
    waiting: "About to start",
    running: "In play",
    enter: "Join the game",
    back: "Back to the game",
    closed: "It has started and is not taking new players.",
  },
});

/** A failed refresh keeps the last list. The jitter keeps a hall from asking all at once. */
function useOpenRooms({ token, event }: Identity): ListedRoom[] {
  const [rooms, setRooms] = useState<ListedRoom[]>([]);
  useEffect(() => {
    const params = { path: { event_id: event.id } };
    const refresh = () =>
      dataOf(trivia(token).GET("/api/v1/trivia/events/{event_id}/rooms", { params })).then(
        (found) => setRooms(found.rooms),
        () => {},
      );
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS * (1 + Math.random()));
    return () => clearInterval(timer);
  }, [token, event.id]);
  return rooms;
}

export default function OpenRooms({ identity }: EventSectionProps) {
  const t = useTexts(texts);
  const w = useTexts(words);
  return (
    <>
      {useOpenRooms(identity).map((room) => (
        <section key={room.id} class="card stack rise">
          <div>
            <p class="eyebrow">{w.trivia}</p>
            <h2 dir="auto">{room.title}</h2>
            <p class="muted">
              {room.phase === "lobby" ? t.waiting : t.running} · {w.players(room.players)}
            </p>
          </div>
          {room.seated || room.late_joining || room.phase === "lobby" ? (
            <LinkButton icon={Play} href={`/play/trivia/rooms/${room.id}?event=${room.event_id}`}>
              {room.seated ? t.back : t.enter}
            </LinkButton>
          ) : (
            <p>{t.closed}</p>
          )}
        </section>
      ))}
    </>
  );
}
