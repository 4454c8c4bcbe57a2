import { currentKiosk } from "@web/shell/kiosk";
import { formatNumber, useTexts } from "@web/shell/texts";
import { Clover } from "lucide-preact";
import { texts } from "../texts";
import type { GameProps } from "../view";
import { Ticket, useOwnWins, WinList } from "./Claims";
import { PrizeCard, useWords } from "./Outcome";

export function End(props: GameProps) {
  const { view, points } = props.play;
  const { prize, code, wheel } = view;
  const t = useTexts(texts);
  const words = useWords(view);
  const wins = useOwnWins(props);
  const others = wins.filter((win) => win.code !== code);
  return (
    <div class="wheel-end">
      {!prize && (
        <span class="wheel-emblem pop">
          <Clover aria-hidden />
        </span>
      )}
      <h1 dir="auto">{words.title}</h1>
      {prize ? <PrizeCard prize={prize} /> : words.verdict && <p dir="auto">{words.verdict}</p>}
      {wheel.messages.closing && (
        <p class="wheel-closing" dir="auto">
          {wheel.messages.closing}
        </p>
      )}
      {code && (
        <Ticket
          code={code}
          note={props.preview ? t.sampleCode : currentKiosk() ? t.photographCode : t.showCode}
          used={wins.some((win) => win.code === code && win.delivered_at)}
        />
      )}
      {points > 0 && (
        <p class="activity-earned display">
          +{formatNumber(points)} {t.points}
        </p>
      )}
      {others.length > 0 && (
        <>
          <h2>{t.otherWins}</h2>
          <WinList wins={others} />
        </>
      )}
    </div>
  );
}
