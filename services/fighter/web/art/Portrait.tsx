import { prefersStillness } from "@web/kit/motion";
import type { Character, Move, Side } from "../view";
import { COSTUMES } from "./characters";
import { paletteOf } from "./palette";
import { moodOf, poseOf } from "./poses";
import { drawHead, drawPuppet, type Pen } from "./puppet";
import { useCanvas } from "./useCanvas";
import "./art.css";

/** Clear the canvas, and fit a picture of this size whose origin is `base` from its top. */
export function frameFor(pen: Pen, width: number, height: number, base: number, facing = 1): void {
  const { canvas } = pen;
  const scale = Math.min(canvas.width / width, canvas.height / height);
  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  const y = canvas.height / 2 + (base - height / 2) * scale;
  pen.setTransform(scale * facing, 0, 0, scale, canvas.width / 2, y);
}

export function Portrait(props: { character: Character; side: Side; move?: Move }) {
  const { character, side, move = "idle" } = props;
  const ref = useCanvas(
    (pen) => {
      const gloves = paletteOf(pen.canvas).sides[side];
      return (seconds) => {
        frameFor(
          pen,
          270,
          move === "cheer" ? 400 : 360,
          move === "cheer" ? 390 : 350,
          side ? -1 : 1,
        );
        const pose = poseOf({ move, timer: 0, x: 0, y: 0, facing: 1 }, seconds + side);
        drawPuppet(pen, COSTUMES[character], pose, moodOf(move), gloves);
        return !prefersStillness();
      };
    },
    [character, side, move],
  );
  return <canvas ref={ref} class="fighter-picture" />;
}

export function Head({ character, side }: { character: Character; side: Side }) {
  const ref = useCanvas(
    (pen) => () => {
      frameFor(pen, 176, 160, 96, side ? -1 : 1);
      drawHead(pen, COSTUMES[character], "keen");
      return false;
    },
    [character, side],
  );
  return <canvas ref={ref} class="fighter-picture" />;
}
