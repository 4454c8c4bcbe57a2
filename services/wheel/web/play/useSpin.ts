import { loopSound, playSound, preloadSounds } from "@web/brand/sounds";
import { prefersStillness } from "@web/kit/motion";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { arcAt } from "../geometry";
import type { Motion, Wheel } from "../view";
import { type Landing, rotationAt } from "./motion";

const TICK_GAP_MS = 70;
const FLICK = [{ transform: "rotate(-24deg)" }, { transform: "rotate(0)" }];

/** Turns the disc from `begin` until it rests on `angle`, which may come much later. */
export function useSpin(wheel: Wheel, angle: number | undefined) {
  const disc = useRef<HTMLDivElement>(null);
  const pointer = useRef<SVGGElement>(null);
  const [spinning, setSpinning] = useState(false);
  const target = useRef(angle);
  target.current = angle;

  function turnTo(degrees: number): void {
    if (disc.current) disc.current.style.transform = `rotate(${degrees}deg)`;
  }

  useLayoutEffect(() => {
    if (!spinning) turnTo(-(angle ?? 0));
  });

  useLayoutEffect(() => {
    if (!spinning) return;
    const began = performance.now();
    const recording = wheel.look.sound_spin;
    let landing: Landing | null = null;
    let ticked = { segment: arcAt(wheel.segments, 0), ms: 0 };

    function tick(segment: number, ms: number): void {
      if (segment === ticked.segment) return;
      const soon = ms - ticked.ms < TICK_GAP_MS;
      ticked = { segment, ms: soon ? ticked.ms : ms };
      if (soon) return;
      pointer.current?.animate(FLICK, { duration: 180, easing: "ease-out" });
      if (!recording) playSound("tick");
    }

    function step(): void {
      const ms = performance.now() - began;
      if (target.current !== undefined) landing ??= { angle: target.current, knownAtMs: ms };
      if (prefersStillness()) {
        if (landing) setSpinning(false);
      } else {
        const { degrees, resting } = rotationAt(ms, wheel.motion as Motion, landing);
        turnTo(degrees);
        tick(arcAt(wheel.segments, -degrees), ms);
        if (resting) setSpinning(false);
      }
      frame = requestAnimationFrame(step);
    }

    const hush = recording ? loopSound(recording) : undefined;
    preloadSounds(wheel.look.sound_win, wheel.look.sound_wrong);
    let frame = requestAnimationFrame(step);
    return () => {
      cancelAnimationFrame(frame);
      hush?.();
    };
  }, [spinning]);

  return { disc, pointer, spinning, setSpinning };
}
