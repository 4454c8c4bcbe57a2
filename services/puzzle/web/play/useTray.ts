import { readStored, writeStored } from "@web/shell/storage";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Jigsaw } from "../view";
import { clamp, imageSize, type Point } from "./shapes";
import { layOut, park, restored, type Slots, tidy } from "./slots";
import { useBox } from "./useBox";

const SIDES = { small: 68, medium: 88, large: 112 };
/** Pieces grow with a screen whose shorter side passes this, in pixels. */
const ROOMY = 540;
const STORED = "puzzle:tray";

interface Kept {
  playId: string;
  slots: Slots;
  page: number;
}

/** A browser keeps the tray of its latest play only. */
function keptFor(playId: string): Kept | null {
  const kept = readStored<Kept>(STORED);
  return kept?.playId === playId ? kept : null;
}

/** Which piece lies where in the tray. A piece keeps its slot until the server has placed it. */
export function useTray(jigsaw: Jigsaw, playId: string) {
  const box = useBox<HTMLFieldSetElement>();
  const kept = useMemo(() => keptFor(playId), [playId]);
  const [asked, turnTo] = useState(kept?.page ?? 0);
  const [, redraw] = useState({});
  const slots = useRef(useMemo(() => restored(kept?.slots ?? [], jigsaw.pieces), []));
  const size = box.size ?? { width: 1, height: 1 };
  const growth = Math.max(1, Math.min(innerWidth, innerHeight) / ROOMY);
  const side = SIDES[jigsaw.level.piece_size ?? "medium"] * growth;
  const { columns, rows, scale } = layOut(size, imageSize(jigsaw), side, jigsaw.pieces.length);
  const perPage = columns * rows;
  const loose = slots.current.map((at) => (at === null || jigsaw.pieces[at]?.placed ? null : at));
  // Until the tray is measured, nobody knows which gaps a page has room for.
  slots.current = box.size ? tidy(loose, perPage) : loose;
  const pages = Math.max(1, Math.ceil(slots.current.length / perPage));
  const page = Math.min(asked, pages - 1);
  const first = page * perPage;
  useEffect(() => {
    if (box.size) writeStored(STORED, { playId, slots: slots.current, page } satisfies Kept);
  }, [slots.current.join(), page, box.size]);
  const slot = { width: size.width / columns, height: size.height / rows };
  const cornerOf = (at: number) => ({
    x: (at % columns) * slot.width,
    y: Math.floor(at / columns) * slot.height,
  });

  return {
    ref: box.ref,
    scale,
    slot,
    page,
    pages,
    turn: (step: number) => turnTo((page + step + pages) % pages),
    shown: Array.from({ length: box.size ? perPage : 0 }, (_, at) => ({
      at,
      piece: slots.current[first + at] ?? null,
      ...cornerOf(at),
    })),
    slotAt(point: Point): number | null {
      const at = box.inside(point);
      return at && Math.floor(at.y / slot.height) * columns + Math.floor(at.x / slot.width);
    },
    park(piece: number, at: number): void {
      slots.current = tidy(park(slots.current, piece, first + at), perPage);
      redraw({});
    },
    /** On the screen. For a piece on another page, this page's nearer end. */
    homeOf(piece: number): Point {
      const { x, y } = cornerOf(clamp(slots.current.indexOf(piece) - first, 0, perPage - 1));
      const from = box.corner();
      return { x: from.x + x + slot.width / 2, y: from.y + y + slot.height / 2 };
    },
  };
}

export type TrayState = ReturnType<typeof useTray>;
