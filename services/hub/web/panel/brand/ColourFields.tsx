import { COLOURS, type ColourName, poorContrasts, schemeOf } from "@web/brand/scheme";
import { Alert } from "@web/kit/Alert";
import { IconButton } from "@web/kit/Button";
import { FieldNote } from "@web/kit/Field";
import { formatNumber, useTexts } from "@web/shell/texts";
import { Minus, Plus, RotateCcw } from "lucide-preact";
import { ColourField } from "./ColourField";
import type { Parts } from "./parts";
import { brandTexts } from "./texts";

/** Background, primary, secondary and button, in the order of `ideaNames`. */
const IDEAS = [
  ["#0c1433", "#3f5bf6", "#ff6584", "#ffd23f"],
  ["#fbf6ee", "#c2410c", "#f5b83d", "#c2410c"],
  ["#07261f", "#12805c", "#bde65a", "#bde65a"],
  ["#230b3d", "#8338ec", "#ff5da2", "#ff8ac0"],
  ["#eff7ff", "#0b62d6", "#22c3d6", "#0b62d6"],
  ["#fff3f7", "#d6246e", "#8b5cf6", "#d6246e"],
] as const;

const CLEARED = Object.fromEntries(COLOURS.map((name) => [name, null]));

export function ColourFields({ parts }: { parts: Parts }) {
  const t = useTexts(brandTexts);
  const scheme = schemeOf(parts.shown);
  const field = (name: ColourName) => (
    <ColourField
      key={name}
      {...parts.words(name)}
      value={parts.own[name]}
      fallback={scheme[name]}
      onChange={(colour) => parts.set({ [name]: colour })}
      onReset={() => parts.set({ [name]: null })}
    />
  );
  return (
    <div class="stack">
      <fieldset class="field">
        <legend class="field-label">{t.ideas}</legend>
        <div class="brand-ideas">
          {IDEAS.map(([background, primary, secondary, button], index) => (
            <button
              key={background}
              type="button"
              class="brand-tile"
              onClick={() => parts.set({ ...CLEARED, background, primary, secondary, button })}
            >
              <span class="brand-swatches" style={{ background }}>
                <i style={{ background: primary }} />
                <i style={{ background: secondary }} />
              </span>
              {t.ideaNames[index]}
            </button>
          ))}
        </div>
        <FieldNote help={t.coloursHelp} />
      </fieldset>
      <div class="brand-grid">{COLOURS.map(field)}</div>
      <PaletteField parts={parts} palette={scheme.palette} />
    </div>
  );
}

function PaletteField({ parts, palette }: { parts: Parts; palette: string[] }) {
  const t = useTexts(brandTexts);
  const { label, help, error } = parts.words("palette");
  const set = (colours: string[] | null) => parts.set({ palette: colours });
  const next = schemeOf({}).palette[palette.length];
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <div class="brand-palette">
        {palette.map((colour, index) => (
          <input
            key={index}
            class="colour-swatch"
            type="color"
            aria-label={`${label} ${index + 1}`}
            value={colour}
            onInput={({ currentTarget }) =>
              set(palette.map((other, at) => (at === index ? currentTarget.value : other)))
            }
          />
        ))}
        {next && (
          <IconButton icon={Plus} label={t.addColour} onClick={() => set([...palette, next])} />
        )}
        {palette.length > 2 && (
          <IconButton icon={Minus} label={t.dropColour} onClick={() => set(palette.slice(0, -1))} />
        )}
        {parts.own.palette && (
          <IconButton icon={RotateCcw} label={t.reset(label)} onClick={() => set(null)} />
        )}
      </div>
      <FieldNote help={help} error={error} />
    </fieldset>
  );
}

export function ContrastWarnings({ parts }: { parts: Parts }) {
  const t = useTexts(brandTexts);
  return (
    <>
      {poorContrasts(schemeOf(parts.shown)).map(({ colour, ground, ratio, needed }) => (
        <Alert key={colour + ground} tone="info">
          {t.poor(
            parts.words(colour).label,
            parts.words(ground).label,
            formatNumber(Math.floor(ratio * 10) / 10),
            needed,
          )}
        </Alert>
      ))}
    </>
  );
}
