import { Button } from "@web/kit/Button";
import { Dialog } from "@web/kit/Dialog";
import { useObservable } from "@web/shell/observable";
import { useTexts } from "@web/shell/texts";
import { useState } from "preact/hooks";
import { sideColour } from "../fight/Hud";
import { texts } from "../texts";
import { SIDES, type Side } from "../view";
import {
  type Binding,
  bindings,
  engravings,
  labelOf,
  learnEngraving,
  rebind,
  USUAL,
} from "./bindings";
import "./input.css";

/** These belong to the browser, or to moving around the page. */
const RESERVED = /^(Escape|Tab|Meta|OS|Control|Alt|CapsLock|F\d|Unidentified|$)/;

/** A phone, a tablet, or a window too narrow to be anything else. */
export const isForTouch = () => matchMedia("(pointer: coarse), (max-width: 30rem)").matches;

export function KeyLegend({ side }: { side: Side }) {
  const t = useTexts(texts);
  const known = useObservable(engravings);
  const own = useObservable(bindings).filter((binding) => binding.side === side);
  return (
    <ul class="fighter-keys" aria-label={t.controlsOf(side + 1)} style={sideColour(side)}>
      {own.map(({ control, code }) => (
        <li key={control}>
          <kbd>{labelOf(code, known)}</kbd>
          {t.controls[control]}
        </li>
      ))}
    </ul>
  );
}

export function KeysDialog({ onClose }: { onClose(): void }) {
  const t = useTexts(texts);
  const all = useObservable(bindings);
  const known = useObservable(engravings);
  const [changing, setChanging] = useState<Binding>();

  function onKeyDown(press: KeyboardEvent): void {
    if (!changing || press.code === "Tab") return;
    press.preventDefault();
    if (press.code === "Escape") setChanging(undefined);
    if (RESERVED.test(press.code)) return;
    learnEngraving(press.code, press.key);
    bindings.set(rebind(all, changing, press.code));
    setChanging(undefined);
  }

  const actions = (
    <>
      <Button variant="ghost" onClick={() => bindings.set(USUAL)}>
        {t.usualKeys}
      </Button>
      <Button onClick={onClose}>{t.done}</Button>
    </>
  );
  return (
    <Dialog title={t.changeKeys} onClose={onClose} actions={actions}>
      <p class="muted" role="status">
        {changing ? t.pressKey(t.controls[changing.control]) : t.keysAdvice}
      </p>
      <div class="fighter-bindings">
        {SIDES.map((side) => (
          <fieldset key={side} style={sideColour(side)}>
            <legend class="field-label">{t.fighter(side + 1)}</legend>
            {all
              .filter((binding) => binding.side === side)
              .map((binding) => (
                <button
                  key={binding.control}
                  type="button"
                  aria-pressed={binding === changing}
                  onClick={(click) => {
                    // Safari does not focus a button that is clicked.
                    click.currentTarget.focus();
                    setChanging(binding);
                  }}
                  onKeyDown={onKeyDown}
                  onKeyUp={(press) => press.code === binding.code && press.preventDefault()}
                >
                  {t.controls[binding.control]}{" "}
                  <kbd>{binding === changing ? "…" : labelOf(binding.code, known)}</kbd>
                </button>
              ))}
          </fieldset>
        ))}
      </div>
      <p class="field-help">{t.gamepads}</p>
    </Dialog>
  );
}
