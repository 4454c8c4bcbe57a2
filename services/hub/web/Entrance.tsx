import { BrandLogo, TopLogos } from "@web/brand/BrandLogo";
import { useWorn } from "@web/brand/brand";
import { hasLogo } from "@web/brand/logos";
import { LanguageSwitch } from "@web/kit/LanguageSwitch";
import { Logo } from "@web/kit/marks";
import { RehearsalMark } from "@web/kit/RehearsalMark";
import type { ComponentChildren } from "preact";
import { Mosaic } from "./Mosaic";
import "./Entrance.css";

interface EntranceProps {
  heading: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of the pages where people come in. */
export function Entrance({ heading, children }: EntranceProps) {
  const brand = useWorn();
  return (
    <div class="entrance">
      <RehearsalMark />
      <header class="entrance-header">
        {hasLogo(brand) ? <TopLogos /> : <Logo />}
        <LanguageSwitch />
      </header>
      <BrandLogo place="centre" />
      <main class="entrance-main">
        <div class="entrance-heading rise">{heading}</div>
        <div class="entrance-form stack rise">{children}</div>
      </main>
      <BrandLogo place="bottom" />
      {!brand.background_image && !brand.backdrop && <Mosaic />}
    </div>
  );
}
