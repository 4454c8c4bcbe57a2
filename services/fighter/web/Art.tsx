import { COSTUMES } from "./art/characters";
import { drawBurst } from "./art/effects";
import { frameFor } from "./art/Portrait";
import { paletteOf } from "./art/palette";
import { poseOf } from "./art/poses";
import { drawPuppet } from "./art/puppet";
import { useCanvas } from "./art/useCanvas";

const STANDING = { x: 0, y: 0, facing: 1 };

/** A flying kick meets a guard. */
export function Art() {
  const ref = useCanvas(
    (pen) => () => {
      const { sides, accent } = paletteOf(pen.canvas);
      frameFor(pen, 540, 360, 345, -1);
      pen.translate(-170, 0);
      drawPuppet(
        pen,
        COSTUMES.robot,
        poseOf({ ...STANDING, move: "shield", timer: 0 }, 0),
        "keen",
        sides[1],
      );
      pen.translate(345, -20);
      pen.scale(-1, 1);
      drawPuppet(
        pen,
        COSTUMES.wrestler,
        poseOf({ ...STANDING, move: "heavy", timer: 13 }, 0),
        "fierce",
        sides[0],
      );
      drawBurst(pen, { x: 256, y: -190, size: 46, colour: accent, born: 0 }, 0.06);
      return false;
    },
    [],
  );
  return <canvas ref={ref} class="fighter-picture" />;
}
