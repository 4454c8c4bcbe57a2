/** A total, worked out line by line. It serves a person's history and the rules' example. */

import { gameNamed } from "@web/engine/addresses";
import { Button } from "@web/kit/Button";
import { formatMoment } from "@web/panel/zones";
import { formatNumber, useLanguage, useTexts } from "@web/shell/texts";
import { Gamepad2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { gameName } from "../names";
import { Points } from "../rows/marks";
import type { CountedGame, CountedPlay, History } from "../shapes";
import { profileTexts } from "./texts";
import "./HistoryView.css";

const PLAYS_AT_FIRST = 4;

export const signed = (points: number) =>
  `${points < 0 ? "−" : "+"}${formatNumber(Math.abs(points))}`;

/** Without a zone the moments are left out, as those of an example mean nothing. */
export function HistoryView({ history, zone }: { history: History; zone?: string | undefined }) {
  const t = useTexts(profileTexts);
  const language = useLanguage();
  const { games, extras, completion_factor: factor } = history;
  return (
    <div class="ranking-history">
      {games.map((game) => (
        <Game key={game.game} game={game} zone={zone} />
      ))}
      <ul class="ranking-sum">
        {games.length > 0 && (factor !== 1 || extras.length > 0) && (
          <Line what={t.subtotal} value={formatNumber(history.subtotal)} />
        )}
        {factor !== 1 && (
          <Line
            what={t.completion(formatNumber(factor))}
            value={signed(history.completion_points)}
          />
        )}
        {extras.map(({ kind, points, at, game, activity, reason }, index) => (
          <Line
            key={index}
            what={reason ?? t.extras[kind]}
            notes={[
              reason ? t.extras[kind] : (activity ?? (game && gameName(game))),
              zone && formatMoment(at, zone, language),
            ]}
            value={signed(points)}
          />
        ))}
        <li class="ranking-total">
          <span>{t.total}</span>
          <Points value={history.total_points} />
        </li>
      </ul>
    </div>
  );
}

function Game({ game, zone }: { game: CountedGame; zone: string | undefined }) {
  const t = useTexts(profileTexts);
  const [whole, setWhole] = useState(false);
  const Icon = gameNamed(game.game)?.icon ?? Gamepad2;
  // Of forty replays, the one that counts must not be among the folded ones.
  const plays = [...game.plays].sort((a, b) => Number(b.counted) - Number(a.counted));
  const shown = whole ? plays : plays.slice(0, PLAYS_AT_FIRST);
  return (
    <div class="ranking-game">
      <p>
        <Icon aria-hidden />
        <b class="truncate">{gameName(game.game)}</b>
        <Points value={game.points} />
      </p>
      <ul>
        {shown.map((play, index) => (
          <Play key={index} play={play} repeats={game.repeats} zone={zone} />
        ))}
        {shown.length < plays.length && (
          <li>
            <Button variant="ghost" size="small" block onClick={() => setWhole(true)}>
              {t.allPlays(plays.length)}
            </Button>
          </li>
        )}
        {game.counted ? <Weighing game={game} /> : <Line what={t.notCounted} value="0" />}
      </ul>
    </div>
  );
}

function Weighing({ game }: { game: CountedGame }) {
  const t = useTexts(profileTexts);
  return (
    <>
      {game.weight !== 100 && (
        <Line
          what={t.weight(formatNumber(game.earned), game.weight)}
          value={`= ${formatNumber(game.weighted)}`}
        />
      )}
      {game.points !== game.weighted && (
        <Line what={game.capped ? t.cap : t.rounded} value={`= ${formatNumber(game.points)}`} />
      )}
    </>
  );
}

function Play(props: { play: CountedPlay; repeats: string; zone: string | undefined }) {
  const { play, repeats, zone } = props;
  const t = useTexts(profileTexts);
  const language = useLanguage();
  const factors = [
    play.day_factor !== 1 && `× ${formatNumber(play.day_factor)} (${t.dayFactor})`,
    play.streak_factor !== 1 && `× ${formatNumber(play.streak_factor)} (${t.streakFactor})`,
  ].filter(Boolean);
  return (
    <Line
      what={play.activity ?? t.play}
      notes={[
        zone && formatMoment(play.at, zone, language),
        factors.length > 0 && [formatNumber(play.points), ...factors].join(" "),
        play.taken_back !== 0 && t.takenBack(formatNumber(Math.abs(play.taken_back))),
        !play.counted && t.skipped[repeats === "first" ? "first" : "best"],
      ]}
      value={formatNumber(play.multiplied)}
      struck={!play.counted}
    />
  );
}

interface LineProps {
  what: string;
  notes?: (string | false | null | undefined)[];
  value: string;
  struck?: boolean;
}

function Line({ what, notes = [], value, struck }: LineProps) {
  const note = notes.filter(Boolean).join(" · ");
  return (
    <li>
      <span>
        <bdi>{what}</bdi>
        {note && <small class="muted">{note}</small>}
      </span>
      {struck ? <s class="numeric muted">{value}</s> : <b class="numeric">{value}</b>}
    </li>
  );
}
