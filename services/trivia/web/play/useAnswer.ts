import { playSound } from "@web/brand/sounds";
import { toast } from "@web/kit/Toasts";
import type { useChannel } from "@web/live/useChannel";
import { isInParts, partsOf, type Value } from "@web/questions/kinds";
import { readStored, writeStored } from "@web/shell/storage";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer, Frame, ReceiptFrame, RoomFrame } from "../room";

export type PlayerChannel = ReturnType<typeof useChannel<Frame, Answer>>;

/** After these the question is over for this player. */
const CLOSING = ["too_late", "already_answered"];
/** After these the player may choose again. Any other failure is worth a resend. */
const REOPENING = [
  "room_paused",
  "question_not_open",
  "option_not_offered",
  "seat_not_found",
  "unfit_answer",
  "blank",
  "text_too_long",
  "control_characters",
];

/** A receipt for the first parts of an answer does not settle the later ones. */
function covers(receipt: ReceiptFrame, { question, value }: Answer): boolean {
  return (
    receipt.question === question && (receipt.complete || partsOf(receipt.value) >= partsOf(value))
  );
}

/** One question's answer: kept in storage, and resent, until the server settles it. */
export function useAnswer(frame: RoomFrame, playerId: string, channel: PlayerChannel) {
  const question = frame.index;
  const key = `trivia:answer:${frame.room.id}:${playerId}`;
  const [sending, setSending] = useState(() => {
    const kept = readStored<Answer>(key);
    return kept?.question === question ? kept : null;
  });
  const [refusal, setRefusal] = useState<string | null>(null);
  const tapped = useRef(sending !== null);
  const { sendUntil, frames } = channel;

  useEffect(() => {
    writeStored(key, sending);
    if (!sending) return;
    const { reply, cancel } = sendUntil(sending, (seen) =>
      seen.type === "error"
        ? [...CLOSING, ...REOPENING].includes(seen.code)
        : seen.type === "receipt" && covers(seen, sending),
    );
    reply.then((settled) => {
      if (!settled) return;
      setSending((latest) => (latest === sending ? null : latest));
      if (settled.type !== "error") return;
      if (CLOSING.includes(settled.code)) return setRefusal(settled.code);
      tapped.current = false;
      toast(settled.detail, "wrong");
    });
    return cancel;
  }, [key, question, sending, sendUntil]);

  function give(value: Value): void {
    if (tapped.current && !(frame.question && isInParts(frame.question))) return;
    playSound("tap");
    tapped.current = true;
    const answer: Answer = { type: "answer", question, value };
    writeStored(key, answer);
    setSending(answer);
  }

  // Over HTTP, the receipts of an answer's parts may come in any order.
  const fullest = useRef<ReceiptFrame | null>(null);
  const { receipt } = frames;
  if (receipt?.question === question && partsOf(receipt.value) >= partsOf(fullest.current?.value)) {
    fullest.current = receipt;
  }
  return { give, receipt: fullest.current, sending, refusal };
}
