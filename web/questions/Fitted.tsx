import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./Fitted.css";

const SMALLEST = 0.3;
const STEP = 0.05;

/** Lowers `--fit` from 1 until its content needs no scrolling. `content` says when to measure. */
export function Fitted(props: { content: unknown; children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  const content = JSON.stringify(props.content);
  useLayoutEffect(() => {
    const frame = ref.current;
    const inner = frame?.firstElementChild;
    if (!frame || !(inner instanceof HTMLElement)) return;
    const fit = () => {
      for (let scale = 1; scale > SMALLEST; scale -= STEP) {
        frame.style.setProperty("--fit", scale.toFixed(2));
        if (inner.offsetHeight <= frame.clientHeight + 1) return;
      }
    };
    fit();
    document.fonts.ready.then(fit);
    const watcher = new ResizeObserver(fit);
    watcher.observe(frame);
    return () => watcher.disconnect();
  }, [content]);
  return (
    <div ref={ref} class="fitted">
      <div>{props.children}</div>
    </div>
  );
}
