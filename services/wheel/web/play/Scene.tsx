import { IconButton } from "@web/kit/Button";
import { observable, useObservable } from "@web/shell/observable";
import { useTexts } from "@web/shell/texts";
import { Maximize, Minimize } from "lucide-preact";
import type { ComponentProps } from "preact";
import { PrizeList } from "../PrizeList";
import { texts } from "../texts";
import { WheelArt } from "../WheelArt";
import "./scene.css";

/** It outlasts one play. Where the browser has no full screen, the layout alone changes. */
const fullScreen = observable(false);
document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) fullScreen.set(false);
});

function setFullScreen(on: boolean): void {
  fullScreen.set(on);
  const asked = on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  asked?.catch(() => undefined);
}

/** The wheel under its title, on the cover and during the spin. */
export function Scene(props: ComponentProps<typeof WheelArt>) {
  const { wheel, unavailable, mood } = props;
  const t = useTexts(texts);
  const full = useObservable(fullScreen);
  const bare = wheel.prizes.every(({ id, no_prize }) => no_prize || unavailable.includes(id));
  const told = bare && mood !== "closed" ? t.pointsOnly : wheel.instructions;
  return (
    <div class="wheel-scene" data-full={full}>
      <div class="wheel-heading">
        <h1 dir="auto" data-long={wheel.title.length > 24}>
          {wheel.title}
        </h1>
        {(wheel.subtitle || told) && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
          <p dir="auto" tabIndex={0}>
            {wheel.subtitle && <b>{wheel.subtitle}</b>}
            {told}
          </p>
        )}
      </div>
      <div class="wheel-place">
        <WheelArt {...props} />
        <IconButton
          icon={full ? Minimize : Maximize}
          label={full ? t.leaveFullScreen : t.fullScreen}
          onClick={() => setFullScreen(!full)}
        />
      </div>
      {full && <PrizeList wheel={wheel} unavailable={unavailable} />}
    </div>
  );
}
