import { useEffect, useRef } from "preact/hooks";

const TURN_MS = 5000;

/** For a list that nobody can scroll: it shows the rows that fit, then the next, and starts over. */
export function usePaging(wanted: boolean) {
  const ref = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const list = ref.current;
    if (!wanted || !list) return;
    const timer = setInterval(() => {
      const { top, bottom } = list.getBoundingClientRect();
      const unseen = Array.from(list.children, (item) => item.getBoundingClientRect()).find(
        (box) => box.bottom > bottom + 1,
      );
      list.scrollTop = unseen ? list.scrollTop + unseen.top - top : 0;
    }, TURN_MS);
    return () => clearInterval(timer);
  }, [wanted]);
  return ref;
}
