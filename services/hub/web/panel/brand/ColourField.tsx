import { IconButton } from "@web/kit/Button";
import { Labelled, type Labels } from "@web/kit/Field";
import { useTexts } from "@web/shell/texts";
import { RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import { brandTexts } from "./texts";
import "./brand.css";

interface ColourFieldProps extends Labels {
  value: string | null | undefined;
  /** What applies while there is no value. */
  fallback?: string | undefined;
  onChange(colour: string): void;
  onReset?: (() => void) | undefined;
}

function parse(text: string): string | null {
  const digits = text.trim().replace(/^#/, "").toLowerCase();
  const full = digits.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  return /^[0-9a-f]{6}$/.test(full) ? `#${full}` : null;
}

/** A swatch, and the code as a brand's manual gives it. */
export function ColourField({ value, fallback, onChange, onReset, ...labels }: ColourFieldProps) {
  const t = useTexts(brandTexts);
  const [typing, setTyping] = useState<{ text: string; left: boolean } | null>(null);

  function type(text: string): void {
    setTyping({ text, left: false });
    const colour = parse(text);
    if (colour && text.length >= 6) onChange(colour);
  }
  function leave(): void {
    if (!typing) return;
    const colour = parse(typing.text);
    const mistyped = !colour && typing.text.trim() !== "";
    setTyping(mistyped ? { ...typing, left: true } : null);
    if (colour) onChange(colour);
    else if (!mistyped) onReset?.();
  }
  function replacing(change: () => void): void {
    setTyping(null);
    change();
  }
  return (
    <Labelled {...labels} error={typing?.left ? t.badColour : labels.error}>
      {(wiring) => (
        <div class="colour-field">
          <input
            class="colour-swatch"
            type="color"
            aria-label={t.pick(labels.label)}
            value={value ?? fallback ?? "#ffffff"}
            onInput={({ currentTarget }) => replacing(() => onChange(currentTarget.value))}
          />
          <input
            class="control"
            autocomplete="off"
            spellcheck={false}
            placeholder={t.automatic}
            value={typing?.text ?? value?.toUpperCase() ?? ""}
            onInput={(input) => type(input.currentTarget.value)}
            onBlur={leave}
            {...wiring}
          />
          {value && onReset && (
            <IconButton
              icon={RotateCcw}
              label={t.reset(labels.label)}
              onClick={() => replacing(onReset)}
            />
          )}
        </div>
      )}
    </Labelled>
  );
}
