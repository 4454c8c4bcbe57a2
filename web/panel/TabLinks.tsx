import { useLayoutEffect, useRef } from "preact/hooks";
import { useLanguage } from "../shell/texts";
import type { Entry } from "./manifest";

interface TabLinksProps {
  label: string;
  /** The address that the tabs' slugs go under. The slug "" is that address itself. */
  base: string;
  tabs: readonly Pick<Entry<never>, "slug" | "title" | "icon">[];
  current: string;
}

export function TabLinks({ label, base, tabs, current }: TabLinksProps) {
  const language = useLanguage();
  const strip = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const all = strip.current;
    const tab = all?.querySelector<HTMLElement>("[aria-current]");
    if (!all || !tab) return;
    const centre = () => all.scrollTo(tab.offsetLeft - (all.clientWidth - tab.offsetWidth) / 2, 0);
    const watcher = new ResizeObserver(centre);
    watcher.observe(all);
    watcher.observe(tab);
    return () => watcher.disconnect();
  }, [current, language]);
  return (
    <nav ref={strip} class="panel-tabs" aria-label={label}>
      {tabs.map(({ slug, title, icon: Icon }) => (
        <a
          key={slug}
          href={slug ? `${base}/${slug}` : base}
          aria-current={slug === current ? "page" : undefined}
        >
          <Icon aria-hidden />
          {title[language]}
        </a>
      ))}
    </nav>
  );
}
