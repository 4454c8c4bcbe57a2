import { Avatar } from "@web/kit/marks";
import { optionColour } from "@web/kit/palette";
import { Shape } from "@web/kit/Shape";
import { defineTexts, formatNumber, useTexts } from "@web/shell/texts";
import { WifiOff } from "lucide-preact";
import type { CrowdFrame } from "./room";
import { words } from "./words";
import "./people.css";

const texts = defineTexts({
  es: {
    names: "Jugadores",
    empty: "Los nombres aparecerán aquí a medida que entren.",
    connected: (n: string) => `${n} en línea`,
    more: (n: string) => `y ${n} más`,
  },
  en: {
    names: "Players",
    empty: "Names will appear here as people join.",
    connected: (n: string) => `${n} online`,
    more: (n: string) => `and ${n} more`,
  },
});

/** The lobby's count, and at most `most` of the latest names. */
export function Crowd({ crowd, most }: { crowd: CrowdFrame | undefined; most: number }) {
  const t = useTexts(texts);
  const w = useTexts(words);
  const { players = 0, connected = 0, latest = [] } = crowd ?? {};
  const shown = latest.slice(0, most);
  return (
    <section class="trivia-crowd">
      <header>
        <h2>{w.players(players)}</h2>
        {players > 0 && <span class="muted">{t.connected(formatNumber(connected))}</span>}
      </header>
      {players === 0 && (
        <p class="trivia-nobody muted">
          <span>
            {[0, 1, 2, 3].map((index) => (
              <i key={index} style={{ color: optionColour(index), "--turn": index }}>
                <Shape index={index} />
              </i>
            ))}
          </span>
          {t.empty}
        </p>
      )}
      <ul aria-label={t.names}>
        {shown.map(({ participant_id, name, connected }) => (
          <li key={participant_id} class="pop" data-connected={connected}>
            <Avatar id={participant_id} name={name} />
            <bdi class="truncate">{name}</bdi>
            {!connected && <WifiOff role="img" aria-hidden={false} aria-label={w.offline} />}
          </li>
        ))}
      </ul>
      {players > shown.length && (
        <p class="muted">{t.more(formatNumber(players - shown.length))}</p>
      )}
    </section>
  );
}
