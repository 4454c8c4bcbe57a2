/** Calls to any game's engine routes, which have the same shape in every service. */

import { serverClock } from "../live/clock";
import { sendRequest } from "../shell/http";
import { asProblem, type Problem } from "../shell/problem";
import { randomKey } from "../shell/session";

const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 4000;
/** The first try gives up soon, in case it was lost. Later ones outwait a network that is only slow. */
const TIMEOUTS_MS = [8000, 16_000];
const LONGEST_TIMEOUT_MS = 30_000;

/** Every service keeps the database's time, so one clock serves the whole page. */
export const clock = serverClock();

export interface Call {
  game: string;
  path: string;
  token: string | null | undefined;
  /** With one, the call is a POST. */
  body?: unknown;
}

/** Whether the same call may succeed in a moment. */
export const isPassing = ({ status }: Problem) => [0, 408, 429, 502, 503, 504].includes(status);

function request({ game, path, body }: Call, key: string): Request {
  const url = `/api/v1/${game}${path}`;
  if (body === undefined) return new Request(url, { cache: "no-store" });
  const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
  return new Request(url, { method: "POST", headers, body: JSON.stringify(body) });
}

async function read<T>(response: Response): Promise<T> {
  const reply = await response.json();
  const stamped = reply.now ?? reply.play?.now ?? Date.parse(response.headers.get("Date") ?? "");
  if (stamped) clock.observe(stamped);
  return reply;
}

/** For what a button asks: it gives up after a few seconds, so that the person can be told. */
export async function call<T>(wanted: Call): Promise<T> {
  return read(await sendRequest(request(wanted, randomKey()), { token: wanted.token }));
}

export interface Patience {
  signal: AbortSignal;
  /** Told of each passing failure, and with null once the game answers. */
  onTrouble(problem: Problem | null): void;
}

/** Repeat a call under one idempotency key until the game answers it. Aborted, it never settles. */
export async function insist<T>(wanted: Call, { signal, onTrouble }: Patience): Promise<T> {
  const key = randomKey();
  let tries = 0;
  for (let pause = FIRST_PAUSE_MS; !signal.aborted; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const timeoutMs = TIMEOUTS_MS[tries++] ?? LONGEST_TIMEOUT_MS;
    const sending = { token: wanted.token, retryDelaysMs: [], timeoutMs };
    const outcome = await sendRequest(request(wanted, key), sending).then(
      // A reply that is cut short is as good as none.
      (response) => read<T>(response).then(answered, () => ({ problem: null })),
      (error) => ({ problem: asProblem(error) }),
    );
    if (signal.aborted) break;
    if ("reply" in outcome) {
      onTrouble(null);
      return outcome.reply;
    }
    if (outcome.problem && !isPassing(outcome.problem)) {
      onTrouble(null);
      throw outcome.problem;
    }
    onTrouble(outcome.problem);
    await rest(pause * (0.5 + Math.random()));
  }
  return new Promise(() => {});
}

const answered = <T>(reply: T) => ({ reply });

function rest(ms: number): Promise<void> {
  return new Promise((resume) => {
    const wake = () => {
      clearTimeout(timer);
      removeEventListener("online", wake);
      resume();
    };
    const timer = setTimeout(wake, ms);
    addEventListener("online", wake);
  });
}
