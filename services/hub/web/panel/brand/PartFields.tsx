/** The fields for a brand's logos, type, background and sounds. */

import { AssetField } from "@web/brand/AssetField";
import { BACKDROPS, type Backdrop } from "@web/brand/backdrops";
import type { Brand } from "@web/brand/brand";
import type { Kind } from "@web/brand/library";
import { schemeOf } from "@web/brand/scheme";
import { audition, SOUNDS } from "@web/brand/sounds";
import { USUAL_VEIL } from "@web/brand/tokens";
import { IconButton } from "@web/kit/Button";
import { Select, Switch } from "@web/kit/choices";
import { Labelled } from "@web/kit/Field";
import { useTexts } from "@web/shell/texts";
import { Play, RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Part, Parts } from "./parts";
import { brandTexts } from "./texts";

type Of<Value> = { [P in Part]-?: NonNullable<Brand[P]> extends Value ? P : never }[Part];
type Group = { parts: Parts };

function FileField(props: Group & { part: Of<string>; kind: Kind; compact?: boolean }) {
  const { parts, part, ...look } = props;
  return (
    <AssetField
      {...look}
      {...parts.words(part)}
      value={parts.own[part]}
      inherited={parts.shown[part]}
      onChange={(link) => parts.set({ [part]: link })}
    />
  );
}

/** A control, and a way back to inheriting once it has been set. */
function Resettable({
  parts,
  part,
  children,
}: Group & { part: Part; children: ComponentChildren }) {
  const t = useTexts(brandTexts);
  return (
    <div class="brand-resettable">
      {children}
      {parts.own[part] != null && (
        <IconButton
          icon={RotateCcw}
          label={t.reset(parts.words(part).label)}
          onClick={() => parts.set({ [part]: null })}
        />
      )}
    </div>
  );
}

function Slider(props: Group & { part: Of<number>; usual: number; step: number; unit?: string }) {
  const { parts, part, usual, step, unit } = props;
  const { minimum, maximum } = parts.schema(part);
  const value = parts.shown[part] ?? usual;
  return (
    <Resettable parts={parts} part={part}>
      <Labelled {...parts.words(part)}>
        {(wiring) => (
          <div class="brand-slider">
            <input
              type="range"
              min={Number(minimum)}
              max={Number(maximum)}
              step={step}
              value={value}
              onInput={(input) => parts.set({ [part]: input.currentTarget.valueAsNumber })}
              {...wiring}
            />
            <span class="numeric">
              {value} {unit}
            </span>
          </div>
        )}
      </Labelled>
    </Resettable>
  );
}

export function LogoFields({ parts }: Group) {
  return (
    <div class="stack">
      {(["logo", "alternate_logo"] as const).map((logo) => {
        const position = `${logo}_position` as const;
        return (
          <div key={logo} class="stack">
            <FileField parts={parts} part={logo} kind="image" />
            {parts.shown[logo] && (
              <div class="brand-grid">
                <Resettable parts={parts} part={position}>
                  <Select
                    {...parts.words(position)}
                    options={parts.choices(position)}
                    value={parts.shown[position] ?? (logo === "logo" ? "top_left" : "bottom")}
                    onChange={(place) => parts.set({ [position]: place })}
                  />
                </Resettable>
                <Slider parts={parts} part={`${logo}_size`} usual={100} step={10} unit="%" />
              </div>
            )}
          </div>
        );
      })}
    </div>
  );
}

function Tiles(props: Group & { part: Part; children: ComponentChildren }) {
  return (
    <Resettable parts={props.parts} part={props.part}>
      <fieldset class="field">
        <legend class="field-label">{props.parts.words(props.part).label}</legend>
        <div class="brand-tiles">{props.children}</div>
      </fieldset>
    </Resettable>
  );
}

export function TypeFields({ parts }: Group) {
  const { font, font_file } = parts.shown;
  return (
    <div class="stack">
      <Tiles parts={parts} part="font">
        {parts.choices<NonNullable<Brand["font"]>>("font").map(({ value }) => (
          <button
            key={value}
            type="button"
            class="brand-tile brand-family"
            style={{ fontFamily: `"${value}"` }}
            aria-pressed={!font_file && font === value}
            onClick={() => parts.set({ font: value, font_file: null })}
          >
            {value}
          </button>
        ))}
      </Tiles>
      <FileField parts={parts} part="font_file" kind="font" />
      <div class="brand-grid">
        <Slider parts={parts} part="font_size" usual={16} step={1} unit="px" />
        <Slider parts={parts} part="font_weight" usual={500} step={100} />
      </div>
    </div>
  );
}

export function BackdropFields({ parts }: Group) {
  const scheme = schemeOf(parts.shown);
  const { backdrop, background_image } = parts.shown;
  return (
    <div class="stack">
      <Tiles parts={parts} part="backdrop">
        {parts.choices<Backdrop>("backdrop").map(({ value, label }) => (
          <button
            key={value}
            type="button"
            class="brand-tile"
            aria-pressed={!background_image && (backdrop ?? "glow") === value}
            onClick={() => parts.set({ backdrop: value, background_image: null })}
          >
            <span class="brand-backdrop" style={{ background: scheme.background }}>
              <i style={{ background: BACKDROPS[value](scheme) }} />
            </span>
            {label}
          </button>
        ))}
      </Tiles>
      <FileField parts={parts} part="background_image" kind="image" />
      {background_image && (
        <Slider parts={parts} part="background_veil" usual={USUAL_VEIL} step={5} unit="%" />
      )}
    </div>
  );
}

export function SoundFields({ parts }: Group) {
  const t = useTexts(brandTexts);
  const on = parts.shown.sounds !== false;
  return (
    <div>
      <Switch {...parts.words("sounds")} value={on} onChange={(sounds) => parts.set({ sounds })} />
      {on &&
        SOUNDS.map((sound) => {
          const part = `sound_${sound}` as const;
          const { label } = parts.words(part);
          return (
            <div key={sound} class="brand-sound">
              <IconButton
                variant="secondary"
                icon={Play}
                label={t.listen(label)}
                onClick={() => audition(sound, parts.shown[part])}
              />
              <b>{label}</b>
              <span class="muted">{parts.shown[part] ? t.ownSound : t.builtInSound}</span>
              <FileField parts={parts} part={part} kind="audio" compact />
            </div>
          );
        })}
    </div>
  );
}
