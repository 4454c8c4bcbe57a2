import { LanguageSwitch } from "@web/kit/LanguageSwitch";
import { Logo } from "@web/kit/marks";
import type { ComponentChildren } from "preact";
import { Mosaic } from "./Mosaic";
import "./Entrance.css";

interface EntranceProps {
  heading: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of the pages where people come in. */
export function Entrance({ heading, children }: EntranceProps) {
  return (
    <div class="entrance">
      <header class="entrance-header">
        <Logo />
        <LanguageSwitch />
      </header>
      <main class="entrance-main">
        <div class="entrance-heading rise">{heading}</div>
        <div class="entrance-form stack rise">{children}</div>
      </main>
      <Mosaic />
    </div>
  );
}
