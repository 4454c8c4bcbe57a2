import { createApi, dataOf } from "@web/shell/api";
import { currentKiosk } from "@web/shell/kiosk";
import { Problem } from "@web/shell/problem";
import { navigate } from "@web/shell/router";
import {
  earlierIdentity,
  forgetIdentity,
  forgetLender,
  identityFor,
  keepIdentity,
  keepLender,
  keepToken,
  lenderOf,
  tokenFor,
} from "@web/shell/session";
import type { paths } from "./api.generated";
import type { Answers } from "./entry/useAnswers";

export const CODE_LENGTH = 6;

export type Destination = Awaited<ReturnType<typeof lookUp>>;
export type Admission = Awaited<ReturnType<typeof admit>>;

export const tidyCode = (typed: string) => typed.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();

/** A ban is a 403 and so not stale: forgetting that token would let its holder in as somebody new. */
export const isStaleToken = (error: unknown) => error instanceof Problem && error.status === 401;

/** The event asks something that was not sent, or its form has changed since it was shown. */
export const isFormOutdated = (error: unknown) =>
  error instanceof Problem && ["answers_required", "form_changed"].includes(error.code);

export const isNameInUse = (error: unknown) =>
  error instanceof Problem && ["name_taken", "name_on_roster"].includes(error.code);

export function lookUp(code: string) {
  return dataOf(createApi<paths>().GET("/api/v1/hub/codes/{code}", { params: { path: { code } } }));
}

export function profileOf(token: string) {
  return dataOf(createApi<paths>(token).GET("/api/v1/hub/me"));
}

function admit(code: string, name: string, token?: string, answers?: Answers | null) {
  const body = { code, name, answers, kiosk: currentKiosk()?.secret };
  return dataOf(createApi<paths>(token).POST("/api/v1/hub/join", { body }));
}

export const rejoin = (code: string, token: string) => admit(code, "", token);

/** Join with this browser's token for the event, so that a returning person stays the same. */
export async function join(
  { code, event }: { code: string; event: { id: string } },
  name: string,
  answers?: Answers | null,
): Promise<Admission> {
  const known = identityFor(event.id);
  const token = known?.token;
  const earlier = earlierIdentity(event.id);
  try {
    const admission = await admit(code, name, token, answers).catch((error) => {
      // Typing another name once, by mistake, must not cost someone their points.
      const before = tokenFor(earlier);
      if (!(isNameInUse(error) && before)) throw error;
      return admit(code, name, before, answers).catch(() => Promise.reject(error));
    });
    if (known && known.participant.id !== admission.participant.id) keepToken(earlier, known.token);
    return admission;
  } catch (error) {
    if (!token || !isStaleToken(error)) throw error;
    forgetIdentity(event.id);
    return join({ code, event }, name, answers);
  }
}

export function recover(code: string, ownCode: string, answers?: Answers | null) {
  const body = { code, recovery_code: ownCode, answers, kiosk: currentKiosk()?.secret };
  return dataOf(createApi<paths>().POST("/api/v1/hub/recover", { body }));
}

export function formForCode(code: string, ownCode: string) {
  const body = { code, recovery_code: ownCode };
  return dataOf(createApi<paths>().POST("/api/v1/hub/recover/form", { body }));
}

/** Someone who comes in over another's session has borrowed the phone, and can give it back. */
export function takeOver(admission: Admission): void {
  const { event, participant } = admission;
  const lender = lenderOf(event.id) ?? identityFor(event.id);
  if (lender && lender.participant.id !== participant.id && !event.quick && !currentKiosk()) {
    keepLender(lender);
  } else {
    forgetLender(event.id);
  }
  keepIdentity(admission);
}

export function enter(admission: Admission): void {
  const { event, target } = admission;
  takeOver(admission);
  const page =
    target.kind === "room"
      ? `/play/${target.game}/rooms/${target.id}?event=${event.id}&by=code`
      : `/play/events/${event.id}`;
  // A short link lets a known person straight in, so Back must not land on it.
  navigate(page, { replace: location.pathname !== "/" });
}
