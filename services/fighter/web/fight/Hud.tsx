import { useTexts } from "@web/shell/texts";
import type { ComponentChildren } from "preact";
import { Head } from "../art/Portrait";
import { texts } from "../texts";
import { type FightFrame, SIDES, type TickFrame } from "../view";

const CALL_TICKS = { fight: 18, ending: 24 };

export const sideColour = (side: number) => ({ "--side": `var(--option-${side + 1})` });

export function Hud({ fight, tick }: { fight: FightFrame; tick: TickFrame }) {
  const t = useTexts(texts);
  const toWin = Math.ceil(fight.rounds / 2);
  return (
    <div class="fighter-hud">
      {SIDES.map((side) => {
        const { health, shield } = tick.fighters[side];
        const corner = fight.corners[side];
        const name = corner?.name ?? t.someone;
        const won = tick.rounds.filter((winner) => winner === side).length;
        const left = { transform: `scaleX(${health / fight.health})` };
        return (
          <div key={side} class="fighter-corner" data-side={side} style={sideColour(side)}>
            <span class="fighter-face">
              {corner && <Head character={corner.character} side={side} />}
            </span>
            {/* biome-ignore lint/a11y/useSemanticElements: a native meter cannot trail its loss */}
            <div
              class="fighter-health"
              role="meter"
              aria-label={t.healthOf(name)}
              aria-valuenow={health}
              aria-valuemin={0}
              aria-valuemax={fight.health}
              data-low={health * 4 <= fight.health}
            >
              <i style={left} />
              <b style={left} />
            </div>
            <div class="fighter-guard">
              <b style={{ transform: `scaleX(${shield / fight.shield})` }} />
            </div>
            <div class="fighter-name">
              <bdi class="truncate">{name}</bdi>
              <span role="img" aria-label={t.roundsWon(won)}>
                {Array.from({ length: toWin }, (_, round) => (
                  <i key={round} data-won={round < won} />
                ))}
              </span>
            </div>
          </div>
        );
      })}
      <div class="fighter-clock display numeric" role="timer" data-low={tick.seconds <= 5}>
        {tick.seconds}
      </div>
    </div>
  );
}

type Words = (typeof texts)["es"];

function callOf(
  t: Words,
  fight: FightFrame,
  tick: TickFrame | undefined,
): [string, string?] | null {
  const wins = (side: number | null | undefined) =>
    side == null ? t.draw : t.wins(fight.corners[side]?.name ?? t.someone);
  if (fight.status === "finished")
    return [wins(fight.winner), fight.forfeit ? t.byForfeit : undefined];
  if (fight.status === "void") return [t.voided, t.voidedWhy];
  if (!tick || (tick.waiting !== null && tick.tick === 0)) return [t.getReady];
  if (tick.waiting !== null) return [t.paused, t.pausedWhy(tick.waiting)];
  if (tick.phase === "intro") {
    const round = tick.rounds.length + 1;
    return [round === fight.rounds && round > 1 ? t.lastRound : t.round(round)];
  }
  if (tick.phase === "fight") return tick.timer < CALL_TICKS.fight ? [t.go] : null;
  if (tick.phase === "outro" && tick.timer < CALL_TICKS.ending) {
    return [tick.fighters.every((body) => body.health) ? t.timeUp : t.knockOut];
  }
  const taker = tick.rounds[tick.rounds.length - 1];
  return [taker == null ? t.drawnRound : t.takesRound(fight.corners[taker]?.name ?? t.someone)];
}

/** What the announcer says. */
export function Call(props: {
  fight: FightFrame;
  tick: TickFrame | undefined;
  children: ComponentChildren;
}) {
  const [words, detail] = callOf(useTexts(texts), props.fight, props.tick) ?? [];
  return (
    <div class="fighter-call" data-dim={Boolean(detail || props.children)}>
      <div role="status">
        {words && (
          <p key={words} class="display pop" data-long={words.length > 14} dir="auto">
            {words}
          </p>
        )}
        {detail && <p class="fighter-call-detail">{detail}</p>}
      </div>
      {props.children}
    </div>
  );
}
