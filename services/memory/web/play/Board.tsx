import { phoneSized } from "@web/brand/media";
import { playSound } from "@web/brand/sounds";
import { confetti } from "@web/kit/confetti";
import { useLanguage, useTexts } from "@web/shell/texts";
import { Check, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { addressOf, nameOf } from "../deck";
import { texts } from "../texts";
import type { GameProps, View } from "../view";
import { Card, type CardState } from "./Card";
import { Tally } from "./Tally";
import { useGrid } from "./useGrid";
import { useTurn } from "./useTurn";
import "./board.css";

const image = (link?: string | null) => link && `url("${phoneSized(link)}")`;

function styleOf({ look, motion }: View) {
  return {
    "--flip": `${motion.flip_ms}ms`,
    "--effect": `${motion.effect_ms}ms`,
    "--back-image": image(look.card_back),
    "--back-colour": look.back_colour,
    "--face-colour": look.face_colour,
    "--board-image": image(look.board_background),
    "--board-colour": look.board_colour,
  };
}

/** Holding the images keeps them in the browser's cache, so that turning a card asks for nothing. */
function usePreload(sources: string[]): void {
  const held = useRef<HTMLImageElement[]>();
  held.current ??= sources.map((source) => Object.assign(new Image(), { src: addressOf(source) }));
}

export function Board(props: GameProps) {
  const { view, ending } = props.play;
  const t = useTexts(texts);
  const language = useLanguage();
  const { open, verdict, tap } = useTurn(props);
  const { ref, grid } = useGrid(view.cards.length, view.level?.columns);
  const [focused, setFocused] = useState(0);
  usePreload(view.preload);
  useEffect(() => {
    if (ending) playSound(ending === "completed" ? "win" : "time_up");
    if (ending === "completed" && view.motion.effects === "lively") confetti();
  }, [ending]);

  function stateOf(place: number): CardState {
    if (view.matched.includes(place)) return "matched";
    if (!open.includes(place)) return "down";
    return verdict === "miss" ? "missed" : "up";
  }

  function describe(place: number): string {
    const picture = view.cards[place];
    const state = stateOf(place);
    if (!picture || state === "down") return `${t.card(place + 1)}: ${t.faceDown}`;
    const name = nameOf(picture, language) || t.picture(view.preload.indexOf(picture.source) + 1);
    return `${t.card(place + 1)}: ${name}${state === "matched" ? `, ${t.found}` : ""}`;
  }

  function moveFocus(key: KeyboardEvent, columns: number): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key.key];
    if (!step) return;
    key.preventDefault();
    ref.current?.querySelectorAll("button")[focused + step]?.focus();
  }

  const lastTurned =
    verdict === "match"
      ? view.matched.slice(-1)
      : verdict || view.face_up.length === 1
        ? view.face_up.slice(-1)
        : [];
  const Mark = verdict === "match" ? Check : X;
  return (
    <div
      class="memory"
      data-effects={view.motion.effects}
      data-own-back={Boolean(view.look.card_back)}
      style={styleOf(view)}
    >
      <Tally {...props} />
      <div class="memory-table" ref={ref}>
        {grid && (
          <fieldset
            class="memory-cards"
            aria-label={t.board}
            style={{
              "--columns": grid.columns,
              "--width": `${grid.width}px`,
              "--height": `${grid.height}px`,
            }}
          >
            {view.cards.map((picture, place) => (
              <Card
                key={place}
                state={stateOf(place)}
                source={picture?.source}
                aria-label={describe(place)}
                tabIndex={place === focused ? 0 : -1}
                onFocus={() => setFocused(place)}
                onKeyDown={(key) => moveFocus(key, grid.columns)}
                onClick={(click) => tap(place, click.timeStamp)}
              />
            ))}
          </fieldset>
        )}
      </div>
      <p class="memory-message" role="status">
        <span class="visually-hidden">{lastTurned.map(describe)}</span>
        {verdict ? (
          <b class="pop" data-verdict={verdict}>
            <Mark aria-hidden />
            <span dir="auto">{view.messages[verdict] || t[verdict]}</span>
          </b>
        ) : (
          view.turns === 0 && <span class="muted">{t.prompt}</span>
        )}
      </p>
    </div>
  );
}
