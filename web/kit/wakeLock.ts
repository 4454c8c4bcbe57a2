import { useEffect } from "preact/hooks";

/** Keep the screen on where the browser allows it. Hiding the page releases the lock. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const acquire = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    acquire();
    document.addEventListener("visibilitychange", acquire);
    return () => {
      document.removeEventListener("visibilitychange", acquire);
      lock?.then((held) => held?.release());
    };
  }, []);
}
