import { addressOf, type Jigsaw } from "../view";
import { cellSize, imageSize, outline } from "./shapes";

/** A loose piece with its border, as large as `--width` and `--height` say. */
export function Piece({ jigsaw, piece }: { jigsaw: Jigsaw; piece: number }) {
  const { image = "", edges = [] } = jigsaw.pieces[piece] ?? {};
  const { width, height } = imageSize(jigsaw);
  return (
    <span class="puzzle-art">
      <img src={addressOf(image)} alt="" draggable={false} />
      <svg viewBox={`${-jigsaw.margin} ${-jigsaw.margin} ${width} ${height}`} aria-hidden="true">
        <path d={outline(cellSize(jigsaw), edges)} />
      </svg>
    </span>
  );
}
