/** Drawn here, since a library's 4 KB would take a trivia or a wheel past a player's budget. */

import { onLeavingPage } from "../shell/router";
import { prefersStillness } from "./motion";

const PIECES = 180;
const SECONDS = 4.5;
/** A piece's launch dies away at this rate per second. */
const DRAG = 4;

/** Two bursts from the bottom corners, in the brand's colours. */
export function confetti(): void {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen || prefersStillness()) return;
  const { width, height } = Object.assign(canvas, { width: innerWidth, height: innerHeight });
  canvas.style.cssText = "position:fixed;top:0;left:0;z-index:100;pointer-events:none";
  document.body.append(canvas);
  const style = getComputedStyle(document.documentElement);
  const size = Math.max(8, height / 70);
  const pieces = Array.from({ length: PIECES }, (_, at) => ({
    colour: style.getPropertyValue(`--option-${(at % 5) + 1}`),
    fromRight: at % 2,
    reach: 0.75 * Math.random(),
    climb: 0.4 + 0.8 * Math.random(),
    fall: 0.16 + 0.14 * Math.random(),
    whirl: 4 + 8 * Math.random(),
  }));

  const began = performance.now();
  const draw = () => {
    const seconds = (performance.now() - began) / 1000;
    if (seconds > SECONDS) return stop();
    const thrown = 1 - Math.exp(-DRAG * seconds);
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.globalAlpha = Math.min(1, SECONDS - seconds);
    for (const { colour, fromRight, reach, climb, fall, whirl } of pieces) {
      const [cos, sin] = [Math.cos(whirl * seconds), Math.sin(whirl * seconds)];
      const x = width * Math.abs(fromRight - reach * thrown) + size * sin;
      const y = height * (0.9 - climb * thrown + fall * seconds);
      pen.setTransform(cos, sin, -sin * cos, cos * cos, x, y);
      pen.fillStyle = colour;
      pen.fillRect(0, 0, size, 0.7 * size);
    }
    frame = requestAnimationFrame(draw);
  };
  let frame = requestAnimationFrame(draw);
  // Or it would fall on the panel, or on a kiosk's next visitor.
  const stopWatching = onLeavingPage(stop);

  function stop(): void {
    cancelAnimationFrame(frame);
    canvas.remove();
    stopWatching();
  }
}
