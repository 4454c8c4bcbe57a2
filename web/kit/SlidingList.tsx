import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "./motion";
import "./SlidingList.css";

interface SlidingListProps<Item> {
  label: string;
  items: readonly Item[];
  keyOf(item: Item): string;
  children(item: Item, index: number): ComponentChildren;
}

/** An ordered list whose rows slide to their new places. `--row-gap` spaces them. */
export function SlidingList<Item>({ label, items, keyOf, children }: SlidingListProps<Item>) {
  const list = useRef<HTMLOListElement>(null);
  const spots = useRef(new WeakMap<Element, { left: number; top: number }>());
  useLayoutEffect(() => {
    for (const row of Array.from(list.current?.children ?? []) as HTMLElement[]) {
      const before = spots.current.get(row);
      const { offsetLeft: left, offsetTop: top } = row;
      spots.current.set(row, { left, top });
      if ((before?.left === left && before.top === top) || prefersStillness()) continue;
      const from =
        before === undefined
          ? { opacity: 0, transform: "translateY(1em)" }
          : { opacity: 1, transform: `translate(${before.left - left}px, ${before.top - top}px)` };
      row.animate([from, { opacity: 1, transform: "none" }], {
        duration: 650,
        easing: "cubic-bezier(0.2, 0.8, 0.2, 1)",
      });
    }
  });
  return (
    <ol ref={list} class="sliding-list" aria-label={label}>
      {items.map((item, index) => (
        <li key={keyOf(item)}>{children(item, index)}</li>
      ))}
    </ol>
  );
}
