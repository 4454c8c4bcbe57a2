import { Button, IconButton } from "@web/kit/Button";
import { Dialog } from "@web/kit/Dialog";
import { useAction } from "@web/shell/requests";
import { useTexts } from "@web/shell/texts";
import { ChevronLeft, ChevronRight, Flag, Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import { useState } from "preact/hooks";
import { texts } from "../texts";
import { addressOf, type JigsawProps } from "../view";
import { Tally } from "./Tally";
import type { Camera } from "./useCamera";
import type { TrayState } from "./useTray";

const ZOOM_STEP = 1.6;
const FEW_PIECES = 16;

const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

export function Panel(props: JigsawProps) {
  const t = useTexts(texts);
  const [open, setOpen] = useState(false);
  const picture = addressOf(props.jigsaw.picture);
  return (
    <div class="puzzle-panel">
      <Tally {...props} />
      {props.play.view.guides.thumbnail && (
        <button
          type="button"
          class="puzzle-thumbnail"
          aria-label={t.guide}
          onClick={() => setOpen(true)}
        >
          <img src={picture} alt="" draggable={false} />
        </button>
      )}
      {document.fullscreenEnabled && (
        <IconButton icon={Maximize} label={t.fullScreen} onClick={toggleFullScreen} />
      )}
      {open && (
        <Dialog title={t.picture} onClose={() => setOpen(false)}>
          <img class="puzzle-whole" src={picture} alt={t.picture} />
        </Dialog>
      )}
    </div>
  );
}

export function Tools(props: JigsawProps & { tray: TrayState; camera: Camera }) {
  const { tray, camera, jigsaw, act } = props;
  const t = useTexts(texts);
  const [asking, setAsking] = useState(false);
  const giveUp = useAction(() => act({ type: "give_up" }));
  const many = jigsaw.cells.length > FEW_PIECES;
  return (
    <div class="puzzle-tools">
      <div class="puzzle-pager">
        {tray.pages > 1 && (
          <>
            <IconButton
              icon={ChevronLeft}
              variant="secondary"
              label={t.previous}
              onClick={() => tray.turn(-1)}
            />
            <span class="numeric">
              {tray.page + 1}/{tray.pages}
            </span>
            <IconButton
              icon={ChevronRight}
              variant="secondary"
              label={t.next}
              onClick={() => tray.turn(1)}
            />
          </>
        )}
      </div>
      {(many || camera.zoom > 1) && (
        <>
          <IconButton
            icon={ZoomOut}
            label={t.zoomOut}
            disabled={camera.zoom <= 1}
            onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
          />
          <IconButton
            icon={ZoomIn}
            label={t.zoomIn}
            disabled={camera.zoom >= camera.mostZoom}
            onClick={() => camera.zoomBy(ZOOM_STEP)}
          />
        </>
      )}
      <IconButton icon={Flag} label={t.giveUp} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog
          title={t.sure}
          onClose={() => setAsking(false)}
          actions={
            <>
              <Button variant="secondary" onClick={() => setAsking(false)}>
                {t.goOn}
              </Button>
              <Button variant="danger" busy={giveUp.busy} onClick={() => giveUp.run()}>
                {t.giveUp}
              </Button>
            </>
          }
        >
          <p>{giveUp.problem?.detail ?? t.keeps}</p>
        </Dialog>
      )}
    </div>
  );
}
