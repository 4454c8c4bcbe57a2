import { useTexts } from "@web/shell/texts";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { CHARACTERS } from "../art/characters";
import { Head, Portrait } from "../art/Portrait";
import { sideColour } from "../fight/Hud";
import { texts } from "../texts";
import type { Character, Side } from "../view";

interface CornerCardProps {
  side: Side;
  title: string;
  character: Character;
  onCharacter(character: Character): void;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function CornerCard({
  side,
  title,
  character,
  onCharacter,
  footer,
  children,
}: CornerCardProps) {
  const t = useTexts(texts);
  const group = useId();
  return (
    <fieldset class="fighter-card" aria-label={title} data-side={side} style={sideColour(side)}>
      <div class="fighter-card-figure">
        <Portrait character={character} side={side} />
        <b>{t.characters[character]}</b>
      </div>
      <div class="fighter-card-fields">{children}</div>
      <div class="fighter-cast" role="radiogroup" aria-label={t.character}>
        {CHARACTERS.map((one) => (
          <label key={one} title={t.characters[one]}>
            <input
              type="radio"
              name={group}
              aria-label={t.characters[one]}
              checked={one === character}
              onChange={() => onCharacter(one)}
            />
            <span>
              <Head character={one} side={side} />
            </span>
          </label>
        ))}
      </div>
      {footer}
    </fieldset>
  );
}
