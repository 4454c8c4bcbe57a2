import { useWorn } from "@web/brand/brand";
import { logosOf } from "@web/brand/logos";
import { phoneSized } from "@web/brand/media";
import { useTexts } from "@web/shell/texts";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { paletteOf } from "../art/palette";
import { createScene } from "../art/scene";
import { useCanvas } from "../art/useCanvas";
import { texts } from "../texts";
import { type FightFrame, SIDES, type TickFrame } from "../view";
import { Call, Hud } from "./Hud";
import { isNoise, makeNoise } from "./noises";
import { createPlayback, impactOn } from "./playback";
import "./ring.css";

interface RingProps {
  fight: FightFrame;
  tick: TickFrame | undefined;
  silent?: boolean;
  /** Laid over the picture once the fight has ended. */
  children?: ComponentChildren;
}

function useLogo(): HTMLImageElement | null {
  const link = logosOf(useWorn())[0]?.link;
  const [logo, setLogo] = useState<HTMLImageElement | null>(null);
  useEffect(() => {
    setLogo(null);
    if (!link) return;
    const image = new Image();
    image.onload = () => setLogo(image);
    image.src = phoneSized(link);
    return () => {
      image.onload = null;
    };
  }, [link]);
  return logo;
}

/** A fight as everyone sees it: players, the stage and a replay. It fills its parent. */
export function Ring({ fight, tick, silent, children }: RingProps) {
  const t = useTexts(texts);
  const playback = useMemo(createPlayback, [fight.id]);
  const logo = useLogo();
  const cast = fight.corners.map((corner) => corner.character);
  useLayoutEffect(() => tick && playback.add(tick, performance.now()), [playback, tick]);

  const canvas = useCanvas(
    (pen) => {
      const dressing = { palette: paletteOf(pen.canvas), banner: fight.banner_text, logo };
      const scene = createScene(pen, dressing, cast, fight.shield);
      const hear = silent ? () => {} : makeNoise;
      let shown: TickFrame | undefined;
      let measured = 0;

      function react(before: TickFrame, after: TickFrame): void {
        if (after.phase !== before.phase && after.phase === "fight") hear("bell");
        if (after.phase !== before.phase && after.phase === "outro") hear("cheer");
        for (const side of SIDES) {
          const [was, is] = [before.fighters[side], after.fighters[side]];
          const impact = impactOn(was, is);
          if (impact) scene.strike(impact, is);
          const begun = is.move !== was.move || is.timer < was.timer;
          const noise = impact ?? (begun && isNoise(is.move) ? is.move : undefined);
          if (noise) hear(noise);
        }
      }

      return (seconds) => {
        const { width, height, parentElement } = pen.canvas;
        if (measured !== width * height && parentElement) {
          measured = width * height;
          const unit = Math.min(parentElement.clientWidth / 40, parentElement.clientHeight / 25);
          parentElement.style.fontSize = `${Math.max(13, unit)}px`;
        }
        const moment = playback.at(seconds * 1000);
        if (!moment) return true;
        if (shown && shown !== moment.frame) react(shown, moment.frame);
        shown = moment.frame;
        scene.draw(moment.bodies, seconds);
        return true;
      };
    },
    [playback, logo, cast.join(), useWorn()],
  );

  return (
    <div class="fighter-ring" data-phase={tick?.phase}>
      <canvas ref={canvas} role="img" aria-label={t.ring} />
      {tick && <Hud fight={fight} tick={tick} />}
      <Call fight={fight} tick={tick}>
        {children}
      </Call>
    </div>
  );
}
