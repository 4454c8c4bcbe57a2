import { phoneSized } from "@web/brand/media";
import { playSound } from "@web/brand/sounds";
import { confetti } from "@web/kit/confetti";
import { formatNumber, useTexts } from "@web/shell/texts";
import { X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { texts } from "../texts";
import type { JigsawProps } from "../view";
import { Piece } from "./Piece";
import { centreOf, type Point } from "./shapes";
import { Table } from "./Table";
import { Panel, Tools } from "./Tools";
import { Tray } from "./Tray";
import { useCamera } from "./useCamera";
import { type Hand, useHand } from "./useHand";
import { useTray } from "./useTray";
import "./board.css";
import "./pieces.css";

function styleOf({ play, jigsaw }: JigsawProps) {
  const { board_background, board_colour, border_colour } = play.view.look;
  return {
    "--aspect": jigsaw.width / jigsaw.height,
    "--board-image": board_background && `url("${phoneSized(board_background)}")`,
    "--board-colour": board_colour,
    "--border": border_colour,
  };
}

export function Board(props: JigsawProps) {
  const { jigsaw, play } = props;
  const tray = useTray(jigsaw, play.id);
  const camera = useCamera(jigsaw, (point: Point): void => hand.put(point));
  const hand = useHand(props, camera, tray);
  const flights = [...hand.flights.values()];
  useEffect(() => {
    if (play.ending !== "gave_up") {
      playSound(!play.ending ? "start" : play.ending === "completed" ? "win" : "time_up");
    }
    if (play.ending === "completed") confetti();
  }, [play.ending]);

  const focus = (within: HTMLElement | null, selector: string) =>
    within?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });

  function press(cell: number): void {
    if (hand.chosen === null || jigsaw.cells[cell]) return;
    hand.put(camera.toScreen(centreOf(jigsaw, cell)));
    focus(tray.ref.current, "[data-away=false][aria-pressed=false]");
  }

  return (
    <div
      class="puzzle"
      style={styleOf(props)}
      data-side-panel={play.view.guides.side_panel}
      data-ending={play.ending}
    >
      <Panel {...props} />
      <Table
        jigsaw={jigsaw}
        camera={camera}
        borders={Boolean(play.view.guides.borders)}
        aimed={[...new Set(flights.flatMap(({ aim }) => (aim ? [aim.cell] : [])))]}
        onPress={press}
      />
      <Message {...props} hand={hand} />
      <Tray
        jigsaw={jigsaw}
        tray={tray}
        hand={hand}
        onChosen={() => focus(camera.ref.current, "[tabindex='0']")}
      />
      <Tools {...props} tray={tray} camera={camera} />
      <div class="puzzle-hand">
        {flights.map((flight) => (
          <div
            key={flight.piece}
            class="puzzle-flight"
            data-state={flight.state}
            style={{ "--from-x": `${flight.from.x}px`, "--from-y": `${flight.from.y}px` }}
            ref={(node) => hand.paint(Object.assign(flight, { node }))}
          >
            <Piece jigsaw={jigsaw} piece={flight.piece} />
          </div>
        ))}
      </div>
    </div>
  );
}

function Message({ play, jigsaw, hand }: JigsawProps & { hand: Hand }) {
  const t = useTexts(texts);
  const { verdict, wrong_drops, penalty, penalty_amount } = play.view;
  const resumedAt = useRef(play.version).current;
  const news = play.version > resumedAt && !play.ending ? verdict : null;
  // Points stop at zero, so what a fault cost is read from them rather than from the setting.
  const last = useRef({ version: play.version, points: play.points, lost: 0 }).current;
  if (play.version !== last.version) {
    const lost = last.points - play.points;
    Object.assign(last, { version: play.version, points: play.points, lost });
  }
  const hint = hand.chosen !== null ? t.chosen : hand.flights.size === 0 && t.prompt;
  return (
    <p class="puzzle-message" role="status">
      {!verdict && hint && <span class="puzzle-hint">{hint}</span>}
      {news === "placed" && (
        <span class="visually-hidden">
          {t.placed(jigsaw.cells.filter(Boolean).length, jigsaw.cells.length)}
        </span>
      )}
      {news && news !== "placed" && (
        <b key={wrong_drops}>
          <X aria-hidden />
          {t[news]}
          {penalty === "seconds" && ` · −${penalty_amount} s`}
          {last.lost > 0 && ` · −${formatNumber(last.lost)} pts`}
        </b>
      )}
    </p>
  );
}
