/** What comes before the board: the level, the download, and a look at the picture. */

import { LevelPicker, minutes } from "@web/engine/LevelPicker";
import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Countdown } from "@web/kit/Countdown";
import { useAction } from "@web/shell/requests";
import { formatNumber, useTexts } from "@web/shell/texts";
import { useEffect } from "preact/hooks";
import { Art } from "../Art";
import { texts } from "../texts";
import { addressOf, type GameProps, type JigsawProps } from "../view";
import type { Images } from "./useImages";
import "./screens.css";

export function Choosing({ play, act }: GameProps) {
  const t = useTexts(texts);
  const { offers } = play.view;
  const only = offers.length === 1 ? offers[0] : undefined;
  const deal = useAction(async () => only && act({ type: "choose", level: only.name }));
  useEffect(() => void deal.run(), []);
  if (only) return <Wait share={0} trouble={deal.problem?.detail} retry={() => deal.run()} />;
  return (
    <LevelPicker
      offers={offers.map(({ name, level: { columns, rows, seconds, points_per_piece } }) => ({
        name,
        facts: [`${columns} × ${rows}`, t.pieceCount(columns * rows), seconds && minutes(seconds)],
        worth: t.perPiece(formatNumber(points_per_piece ?? 0)),
      }))}
      onChoose={(level) => act({ type: "choose", level })}
    />
  );
}

/** No clock runs yet, so a slow network costs the player nothing. */
export function Preparing({ act, play, images }: GameProps & { images: Images }) {
  const t = useTexts(texts);
  const look = useAction(() => act({ type: "look" }));
  useEffect(() => {
    if (images.share === 1 && play.view.phase === "loading") look.run();
  }, [images.share]);
  const trouble = images.failed ? t.unloaded : look.problem?.detail;
  return (
    <Wait
      share={images.share}
      trouble={trouble}
      retry={images.failed ? images.retry : () => look.run()}
    />
  );
}

function Wait(props: { share: number; trouble: string | undefined; retry(): void }) {
  const t = useTexts(texts);
  return (
    <div class="puzzle-wait">
      <Art />
      <Alert>{props.trouble}</Alert>
      {props.trouble ? (
        <Button onClick={props.retry}>{t.retry}</Button>
      ) : (
        <label class="muted">
          {t.loading}
          <progress value={props.share} />
        </label>
      )}
    </div>
  );
}

export function Looking({ play, jigsaw, act, serverNow }: JigsawProps) {
  const t = useTexts(texts);
  // Refused only if the time to look has just run out, which begins the game as well.
  const begin = useAction(() => act({ type: "begin" }));
  return (
    <div class="puzzle-looking">
      <header>
        <h1>{t.look}</h1>
        {play.view.countdown && (
          <Countdown
            deadline={play.deadline}
            serverNow={serverNow}
            totalMs={play.view.look_seconds * 1000}
          />
        )}
      </header>
      <div>
        <img class="pop" src={addressOf(jigsaw.picture)} alt={t.picture} />
      </div>
      <Button variant="secondary" busy={begin.busy} onClick={() => begin.run()}>
        {t.begin}
      </Button>
    </div>
  );
}
