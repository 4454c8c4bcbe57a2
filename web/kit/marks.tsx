import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { LogoImage } from "../brand/BrandLogo";
import { useWorn } from "../brand/brand";
import { logosOf } from "../brand/logos";
import type { Tone } from "./Alert";
import { colourOf } from "./palette";
import "./marks.css";

export function Badge(props: { tone?: Tone; icon?: LucideIcon; children: ComponentChildren }) {
  const { tone, icon: Icon, children } = props;
  return (
    <span class={tone ? `badge tone-${tone}` : "badge"}>
      {Icon && <Icon aria-hidden />}
      {children}
    </span>
  );
}

/** Like every mark, it is sized by the surrounding font. */
export function Avatar({ id, name, avatar }: { id: string; name: string; avatar?: string | null }) {
  const [initial = "?"] = name.trim();
  return (
    <span
      class="avatar"
      style={{ backgroundColor: colourOf(id) }}
      data-chosen={Boolean(avatar)}
      aria-hidden="true"
      data-initial={avatar ?? initial.toUpperCase()}
    />
  );
}

/** A place: gold, silver and bronze for the first three, a plain number after them. */
export function Medal({ position }: { position: number }) {
  return (
    <span class="medal numeric" data-position={position}>
      {position}
    </span>
  );
}

/** The client's logo when the page wears one, and ours otherwise. */
export function Logo({ markOnly }: { markOnly?: boolean }) {
  const [own] = logosOf(useWorn());
  if (own) return <LogoImage key={own.link} logo={own} />;
  return (
    <span class="logo" role="img" aria-label="Engage Hub">
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <path d="M19 19H0A19 19 0 0 1 19 0z" fill="var(--option-1)" />
        <circle cx="30.5" cy="9.5" r="9.5" fill="var(--option-3)" />
        <path d="M19 21v19A19 19 0 0 1 0 21z" fill="var(--option-2)" />
        <path d="M21 21h19A19 19 0 0 1 21 40z" fill="var(--option-4)" />
      </svg>
      {!markOnly && (
        <span>
          engage<span class="logo-light">hub</span>
        </span>
      )}
    </span>
  );
}
