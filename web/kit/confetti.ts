import { onLeavingPage } from "../shell/router";
import { prefersStillness } from "./motion";

/** Two bursts in the brand's colours. The library loads on first use. */
export async function confetti(): Promise<void> {
  if (prefersStillness()) return;
  const page = location.pathname;
  const library = await import("canvas-confetti").catch(() => null);
  if (!library || location.pathname !== page) return;
  // The default cannon draws in a blob worker, which the content security policy refuses.
  const fire = library.default.create(undefined, { resize: true, useWorker: false });
  const style = getComputedStyle(document.documentElement);
  const colors = [1, 2, 3, 4, 5].map((n) => style.getPropertyValue(`--option-${n}`).trim());
  const size = Math.max(1, innerHeight / 700);
  const burst = {
    colors,
    particleCount: 90,
    spread: 65,
    ticks: 260,
    scalar: size,
    startVelocity: 55 * size,
    gravity: size,
  };
  // Or it would fall on the panel, or on a kiosk's next visitor.
  const stopWatching = onLeavingPage(fire.reset);
  fire({ ...burst, angle: 60, origin: { x: 0, y: 0.9 } });
  await fire({ ...burst, angle: 120, origin: { x: 1, y: 0.9 } });
  stopWatching();
}
