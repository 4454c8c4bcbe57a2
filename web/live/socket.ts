import ReconnectingSocket from "partysocket/ws";
import { currentLanguage } from "../shell/texts";
import type { Frame } from "./frames";

const PING_MS = 15_000;
const SILENCE_MS = 5000;

interface SocketEvents {
  /** The server answered the hello. An open socket alone proves nothing behind some proxies. */
  onUp(): void;
  onDown(): void;
  onFrame(frame: Frame): void;
}

/** A socket that greets, notices silent death and reconnects until it is closed. */
export function keepSocket(path: string, token: string, events: SocketEvents) {
  const socket = new ReconnectingSocket(
    `${location.origin.replace("http", "ws")}${path}/socket`,
    [],
    {
      // Each phone draws its own delays, so a room does not come back all at once.
      minReconnectionDelay: 300 + Math.random() * 1200,
      maxReconnectionDelay: 5000 + Math.random() * 5000,
      connectionTimeout: 8000,
      maxEnqueuedMessages: 0,
    },
  );
  let up = false;
  let closed = false;
  let silence: number | undefined;
  let revival: number | undefined;

  const send = (message: object) => socket.send(JSON.stringify(message));

  function stopWaiting(): void {
    clearTimeout(silence);
    silence = undefined;
  }

  function down(): void {
    stopWaiting();
    up = false;
    if (!closed) events.onDown();
  }

  function reconnectSoon(): void {
    clearTimeout(revival);
    revival = window.setTimeout(() => socket.reconnect(), Math.random() * 1000);
  }

  function ask(message: object): void {
    send(message);
    silence ??= window.setTimeout(() => {
      down();
      reconnectSoon();
    }, SILENCE_MS);
  }

  function ping(): void {
    if (socket.readyState === socket.OPEN) ask({ type: "ping" });
  }

  function wake(): void {
    if (document.hidden) return;
    if (socket.readyState === socket.CLOSED) reconnectSoon();
    else ping();
  }

  socket.onopen = () => {
    clearTimeout(revival);
    ask({ type: "hello", token, language: currentLanguage() });
  };
  socket.onclose = down;
  socket.onmessage = ({ data }) => {
    if (closed) return;
    const frame: Frame = JSON.parse(data);
    stopWaiting();
    if (!up && frame.type !== "error") {
      clearTimeout(revival);
      up = true;
      events.onUp();
    }
    events.onFrame(frame);
  };

  const heartbeat = setInterval(ping, PING_MS);
  const wakers = ["visibilitychange", "pageshow", "online"];
  for (const name of wakers) addEventListener(name, wake, true);

  return {
    send,
    isUp: () => up,
    close(): void {
      closed = true;
      stopWaiting();
      clearTimeout(revival);
      clearInterval(heartbeat);
      for (const name of wakers) removeEventListener(name, wake, true);
      socket.close();
    },
  };
}
