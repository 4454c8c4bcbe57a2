import { useTexts } from "@web/shell/texts";
import { useMemo, useRef, useState } from "preact/hooks";
import { texts } from "../texts";
import { addressOf, type Jigsaw } from "../view";
import { cellSize, centreOf, cornerOf, edgesOf, outline } from "./shapes";
import type { Camera } from "./useCamera";

interface TableProps {
  jigsaw: Jigsaw;
  camera: Camera;
  borders: boolean;
  /** The cells that held pieces would drop into. */
  aimed: number[];
  /** A cell was pressed by keyboard. */
  onPress(cell: number): void;
}

const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;

function boxOf(jigsaw: Jigsaw, cell: number, margin = 0) {
  const [{ x, y }, { width, height }] = [cornerOf(jigsaw, cell), cellSize(jigsaw)];
  return {
    left: percent(x - margin, jigsaw.width),
    top: percent(y - margin, jigsaw.height),
    width: percent(width + 2 * margin, jigsaw.width),
    height: percent(height + 2 * margin, jigsaw.height),
  };
}

export function Table({ jigsaw, camera, borders, aimed, onPress }: TableProps) {
  const t = useTexts(texts);
  const { columns } = jigsaw.level;
  const [focused, setFocused] = useState(0);
  const atFirst = useRef(jigsaw.cells).current;
  const latest = useRef({ camera, onPress });
  latest.current = { camera, onPress };

  const outlines = useMemo(
    () =>
      jigsaw.cells.map((_, cell) => {
        const { x, y } = cornerOf(jigsaw, cell);
        const d = outline(cellSize(jigsaw), edgesOf(jigsaw, cell));
        return { d, transform: `translate(${x} ${y})` };
      }),
    [jigsaw.picture],
  );

  function moveFocus(key: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key.key];
    if (!step) return;
    key.preventDefault();
    camera.ref.current?.querySelectorAll("button")[focused + step]?.focus({ preventScroll: true });
  }
  function focus(cell: number): void {
    setFocused(cell);
    latest.current.camera.lookAt(centreOf(jigsaw, cell));
  }

  const viewBox = `0 0 ${jigsaw.width} ${jigsaw.height}`;
  // Kept while the camera or a piece moves, which is when frames count.
  const still = useMemo(
    () => (
      <>
        {jigsaw.cells.map(
          (image, cell) =>
            image && (
              <img
                key={image}
                src={addressOf(image)}
                alt=""
                style={boxOf(jigsaw, cell, jigsaw.margin)}
              />
            ),
        )}
        <svg viewBox={viewBox} preserveAspectRatio="none" aria-hidden="true">
          {jigsaw.cells.map((image, cell) => {
            const kind = !image ? "guide" : atFirst[cell] ? "joint" : "joint puzzle-glow";
            return (
              (image || borders) && <path key={cell} class={`puzzle-${kind}`} {...outlines[cell]} />
            );
          })}
        </svg>
        {jigsaw.cells.map((image, cell) => {
          const name = t.cell(Math.floor(cell / columns) + 1, (cell % columns) + 1);
          return (
            <button
              key={cell}
              type="button"
              class="puzzle-cell"
              style={boxOf(jigsaw, cell)}
              aria-label={image ? `${name}: ${t.filled}` : name}
              data-filled={Boolean(image)}
              tabIndex={cell === focused ? 0 : -1}
              onFocus={() => focus(cell)}
              onKeyDown={moveFocus}
              onClick={(click) => click.detail === 0 && latest.current.onPress(cell)}
            />
          );
        })}
      </>
    ),
    [jigsaw, focused, t],
  );

  return (
    <div class="puzzle-table" ref={camera.ref} data-zoomed={camera.zoom > 1} {...camera.gestures}>
      <fieldset
        class="puzzle-board"
        aria-label={t.board}
        style={{
          width: `${jigsaw.width * camera.scale}px`,
          height: `${jigsaw.height * camera.scale}px`,
          transform: `translate(${camera.left}px, ${camera.top}px)`,
        }}
        // A cell that took the focus from a pointer would pull the camera to itself.
        onMouseDown={(press) => press.preventDefault()}
      >
        {still}
        <svg viewBox={viewBox} preserveAspectRatio="none" aria-hidden="true">
          {aimed.map((cell) => (
            <path key={cell} class="puzzle-aim" {...outlines[cell]} />
          ))}
        </svg>
      </fieldset>
    </div>
  );
}
