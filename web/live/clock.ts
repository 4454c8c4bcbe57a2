const SAMPLES_KEPT = 8;

/**
 * The server's time, without trusting the phone's.
 *
 * A reading is always late by its trip, so the largest recent offset is the truest. It is also
 * the right one after a sleep, during which some phones stop their monotonic clock.
 */
export function serverClock(monotonic: () => number = () => performance.now()) {
  let offsets: number[] = [];
  return {
    observe(serverMs: number): void {
      offsets = [...offsets, serverMs - monotonic()].slice(-SAMPLES_KEPT);
    },
    now: () => monotonic() + (offsets.length ? Math.max(...offsets) : 0),
  };
}
