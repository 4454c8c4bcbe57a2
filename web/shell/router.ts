import { currentKiosk, KIOSK_PAGE } from "./kiosk";
import { observable, useObservable } from "./observable";

interface Place {
  path: string;
  search: string;
  flash?: string | undefined;
}

const here = (flash?: string): Place => ({
  path: location.pathname,
  search: location.search,
  flash,
});
const place = observable(here());

export const usePlace = () => useObservable(place);

/** The message that the last `navigate` brought. The next move or a reload drops it. */
export const useFlash = () => usePlace().flash;

export function navigate(to: string, options: { replace?: boolean; flash?: string } = {}): void {
  // A kiosk leaves no trail for the next visitor to go back along.
  history[options.replace || currentKiosk() ? "replaceState" : "pushState"](null, "", to);
  scrollTo(0, 0);
  place.set(here(options.flash));
}

export const onLeavingPage = place.subscribe;

export const isFramed = () => window.self !== window.top;

/** Only pages under /play and /stage load in a frame, so there the code is typed on one of them. */
export const homePath = () => (isFramed() ? "/play/join" : currentKiosk() ? KIOSK_PAGE : "/");

/** Leave a page that cannot be used, saying why on the home page. */
export function goHome(flash?: string): void {
  navigate(homePath(), { replace: true, flash });
}

/** Follow Back, Forward and plain links to our own pages without loading the document again. */
export function followHistory(isPage: (path: string) => boolean): () => void {
  const onPop = () => place.set(here());
  const onClick = (click: MouseEvent) => {
    const link = click.target instanceof Element ? click.target.closest("a") : null;
    const modified = click.metaKey || click.ctrlKey || click.shiftKey || click.altKey;
    if (!link || modified || click.defaultPrevented || link.target) return;
    if (link.origin !== location.origin || link.hash || !isPage(link.pathname)) return;
    click.preventDefault();
    navigate(link.href);
  };
  addEventListener("popstate", onPop);
  addEventListener("click", onClick);
  return () => {
    removeEventListener("popstate", onPop);
    removeEventListener("click", onClick);
  };
}
