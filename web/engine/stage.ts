import { useLayoutEffect } from "preact/hooks";
import { useEventChannel } from "./eventChannel";
import "./blank.css";

// The event's stage holds another stage view, and both follow the same order.
let blankViews = 0;

function countBlank(change: 1 | -1): void {
  blankViews += change;
  document.documentElement.toggleAttribute("data-blank", blankViews > 0);
}

/** Black the screen out while staff say so. Without hub, it stays as it was last told. */
export function useStage(eventId: string | undefined, token: string | null | undefined) {
  const channel = useEventChannel(eventId, token);
  const blank = channel.frames.blank?.blank ?? false;
  useLayoutEffect(() => {
    if (!blank) return;
    countBlank(1);
    return () => countBlank(-1);
  }, [blank]);
  return channel;
}
