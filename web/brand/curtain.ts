/**
 * A neutral screen, with only a spinner, between one look and the next.
 *
 * A page learns its event late. Without this, the default brand would flash before the client's.
 * `index.html` starts with it drawn.
 */

const LOADING = "#app:empty, #app main > .loading:only-child";

let holds = 0;
let watcher: MutationObserver | undefined;

export function liftCurtain(): void {
  watcher?.disconnect();
  delete document.documentElement.dataset.curtain;
}

function liftIfShowing(): void {
  if (holds === 0 && !document.querySelector(LOADING)) liftCurtain();
}

/** Until the page has something to show. It keeps the shade that it has, unless given one. */
export function drawCurtain(shade?: "light" | "dark"): void {
  const { dataset } = document.documentElement;
  dataset.curtain = shade ?? dataset.curtain ?? "dark";
  watcher ??= new MutationObserver(liftIfShowing);
  watcher.observe(document.body, { childList: true, subtree: true });
  queueMicrotask(liftIfShowing);
}

/** Until the returned function is called, whatever the page shows. */
export function holdCurtain(): () => void {
  holds++;
  drawCurtain();
  return () => {
    holds--;
    queueMicrotask(liftIfShowing);
  };
}
