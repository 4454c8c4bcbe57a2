import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { deliveries } from "./deliveries";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function answering() {
  const sent: string[] = [];
  const pending = deliveries<string, string>((message) => sent.push(message));
  return { sent, pending, delivery: pending.add("answer", (frame) => frame === "confirmed") };
}

test("a message is repeated every two seconds until its own reply comes", async () => {
  const { sent, pending, delivery } = answering();

  pending.observe("something else");
  vi.advanceTimersByTime(4000);
  pending.observe("confirmed");
  vi.advanceTimersByTime(60_000);

  expect(sent).toHaveLength(3);
  expect(await delivery.reply).toBe("confirmed");
});

test("a reconnection resends without waiting out the two seconds", () => {
  const { sent, pending } = answering();

  pending.resendIn(0);
  vi.advanceTimersByTime(1);

  expect(sent).toHaveLength(2);
});

test("a cancelled message is never sent again", async () => {
  const { sent, pending, delivery } = answering();

  delivery.cancel();
  pending.resendIn(0);
  vi.advanceTimersByTime(60_000);

  expect(sent).toHaveLength(1);
  expect(await delivery.reply).toBeNull();
});
