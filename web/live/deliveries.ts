const RESEND_MS = 2000;

export interface Delivery<Reply> {
  /** The frame that the predicate accepted, or null if cancelled or the channel ended. */
  reply: Promise<Reply | null>;
  cancel(): void;
}

interface Pending<Reply> {
  isReply(frame: Reply): boolean;
  sendIn(delayMs: number): void;
  settle(frame: Reply | null): void;
}

/** Messages that are sent again and again until their reply is seen. */
export function deliveries<Message, Reply>(send: (message: Message) => void) {
  const pending = new Set<Pending<Reply>>();

  function add(message: Message, isReply: (frame: Reply) => boolean): Delivery<Reply> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let resolve: (frame: Reply | null) => void;
    const reply = new Promise<Reply | null>((settle) => {
      resolve = settle;
    });
    const sendNow = () => {
      entry.sendIn(RESEND_MS);
      send(message);
    };
    const entry: Pending<Reply> = {
      isReply,
      sendIn(delayMs) {
        clearTimeout(timer);
        timer = setTimeout(sendNow, delayMs);
      },
      settle(frame) {
        clearTimeout(timer);
        pending.delete(entry);
        resolve(frame);
      },
    };
    pending.add(entry);
    sendNow();
    return { reply, cancel: () => entry.settle(null) };
  }

  return {
    add,
    waiting: () => pending.size > 0,
    observe(frame: Reply): void {
      for (const entry of pending) if (entry.isReply(frame)) entry.settle(frame);
    },
    resendIn(delayMs: number): void {
      for (const entry of pending) entry.sendIn(delayMs);
    },
    cancelAll(): void {
      for (const entry of pending) entry.settle(null);
    },
  };
}
