/** The dialogs that follow a spin. */

import { inkOn } from "@web/brand/colour";
import { phoneSized } from "@web/brand/media";
import { playSound } from "@web/brand/sounds";
import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { useRemainingMs } from "@web/kit/Countdown";
import { confetti } from "@web/kit/confetti";
import { Dialog } from "@web/kit/Dialog";
import { useAction } from "@web/shell/requests";
import { useTexts } from "@web/shell/texts";
import { Clover, Gift } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { texts } from "../texts";
import type { GameProps, ShownPrize, View } from "../view";
import "./outcome.css";

export const landedOn = ({ wheel, landing }: View) =>
  wheel.prizes.find(({ id }) => id === landing?.prize);

export function useWords(view: View) {
  const t = useTexts(texts);
  const { verdict, asking, prize, wheel } = view;
  const verdicts = {
    right: asking?.right_text || t.right,
    wrong: asking?.wrong_text || t.wrong,
    abandoned: t.abandoned,
  };
  return {
    title: prize ? wheel.messages.won || t.won : wheel.messages.no_prize || t.noPrize,
    verdict: verdict && verdicts[verdict],
  };
}

export function PrizeCard({ prize }: { prize: ShownPrize }) {
  const Icon = prize.no_prize ? Clover : Gift;
  return (
    <div class="wheel-prize">
      {prize.image ? (
        <img class="pop" src={phoneSized(prize.image)} alt="" />
      ) : (
        <span class="wheel-emblem pop">
          <Icon aria-hidden />
        </span>
      )}
      <b class="display" dir="auto">
        {prize.name}
      </b>
      {prize.description && <p dir="auto">{prize.description}</p>}
    </div>
  );
}

interface SheetProps {
  view: View;
  title: string;
  action: string;
  busy?: boolean;
  onDone(): void;
  children: ComponentChildren;
}

/** Closing it does the same as its one button. */
function Sheet({ view, title, action, busy, onDone, children }: SheetProps) {
  const { dialog_colour: ground, dialog_text_colour: text } = view.wheel.look;
  const style = {
    "--wheel-dialog": ground ?? undefined,
    "--wheel-dialog-text": text ?? (ground ? inkOn(ground) : undefined),
  };
  const button = (
    <Button block size="large" busy={busy} onClick={onDone}>
      {action}
    </Button>
  );
  return (
    <div class="wheel-dialog" style={style}>
      <Dialog title={title} onClose={onDone} actions={button}>
        {children}
      </Dialog>
    </div>
  );
}

export function Reserved({ play, act, serverNow }: GameProps) {
  const t = useTexts(texts);
  const prize = landedOn(play.view);
  const ask = useAction(() => act({ type: "ask" }));
  const seconds = Math.ceil(useRemainingMs({ deadline: play.deadline, serverNow }) / 1000);
  return (
    <Sheet view={play.view} title={t.almost} action={t.ask} busy={ask.busy} onDone={ask.run}>
      {prize && <PrizeCard prize={prize} />}
      <p>
        {t.answerToWin}
        <br />
        {t.reservedFor(seconds)}
      </p>
      <Alert>{ask.problem?.detail}</Alert>
    </Sheet>
  );
}

export function Outcome({ play: { view }, showEnd }: GameProps) {
  const t = useTexts(texts);
  const words = useWords(view);
  const landed = landedOn(view);
  const shown = view.prize ?? (landed?.no_prize ? landed : null);
  useEffect(() => {
    if (!view.prize) return;
    playSound("win", view.wheel.look.sound_win);
    confetti();
  }, []);
  return (
    <Sheet view={view} title={words.title} action={t.next} onDone={showEnd}>
      {words.verdict && view.asking?.dialog !== false && (
        <p class="wheel-verdict" dir="auto">
          {words.verdict}
        </p>
      )}
      {view.prize && view.verdict === "wrong" && <p>{t.instead}</p>}
      {shown ? <PrizeCard prize={shown} /> : !view.verdict && <p>{t.pointsOnly}</p>}
    </Sheet>
  );
}
