import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useWorn } from "../brand/brand";
import { typeScale } from "../brand/tokens";
import "./Fitted.css";

const SMALLEST = 0.3;
const STEP = 0.05;
const MOST_LINES = 6;

/**
 * Lowers `--fit` from the brand's base size until its content needs no scrolling. Type stops
 * shrinking where a hall could not read it, so the last resort is to cut texts short. `content`
 * says when to measure.
 */
export function Fitted(props: { content: unknown; children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  const content = JSON.stringify(props.content);
  const brand = useWorn();
  useLayoutEffect(() => {
    const frame = ref.current;
    const inner = frame?.firstElementChild;
    if (!frame || !(inner instanceof HTMLElement)) return;
    const fits = () => inner.offsetHeight <= frame.clientHeight + 1;
    const fit = () => {
      frame.removeAttribute("data-cut");
      for (let scale = typeScale(brand); scale > SMALLEST; scale -= STEP) {
        frame.style.setProperty("--fit", scale.toFixed(2));
        if (fits()) return;
      }
      frame.setAttribute("data-cut", "");
      for (let lines = MOST_LINES; lines > 0; lines--) {
        frame.style.setProperty("--lines", String(lines));
        if (fits()) return;
      }
    };
    fit();
    document.fonts.ready.then(fit);
    const watcher = new ResizeObserver(fit);
    watcher.observe(frame);
    return () => watcher.disconnect();
  }, [content, brand]);
  return (
    <div ref={ref} class="fitted">
      <div>{props.children}</div>
    </div>
  );
}
