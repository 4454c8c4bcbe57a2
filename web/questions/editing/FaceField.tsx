import { Shapes } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import { AssetField } from "../../brand/AssetField";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { FieldNote } from "../../kit/Field";
import type { Errors } from "../../panel/form/schema";
import { defineTexts, useLanguage, useTexts } from "../../shell/texts";
import { ICON_NAMES, type Icon } from "../icons";
import { OptionIcon } from "../OptionIcon";
import type { Face } from "./question";

const texts = defineTexts({
  es: { icon: "Ícono", image: "Imagen", audio: "Audio", none: "Sin ícono", of: "de" },
  en: { icon: "Icon", image: "Picture", audio: "Audio", none: "No icon", of: "for" },
});

interface FaceProps<F> {
  label: string;
  value: F;
  onChange(value: F): void;
  errors: Errors;
  audible?: boolean;
}

/** A text, with an icon or a picture beside it or in its place. */
export function FaceField<F extends Face>(props: FaceProps<F>) {
  const { label, value, errors, audible } = props;
  const t = useTexts(texts);
  const note = useId();
  const [error] = Object.values(errors);
  const change = (changes: Face) => props.onChange({ ...value, ...changes });
  const named = (part: string) => `${part} ${t.of} ${label.toLowerCase()}`;
  return (
    <div class="field qe-grow">
      <div class="qe-face">
        <input
          class="control"
          dir="auto"
          autocomplete="off"
          aria-label={label}
          aria-invalid={Boolean(error)}
          aria-describedby={error ? note : undefined}
          placeholder={label}
          value={value.text ?? ""}
          onInput={(input) => change({ text: input.currentTarget.value })}
        />
        {(value.icon || !value.image) && (
          <IconField
            label={named(t.icon)}
            value={value.icon}
            onChange={(icon) => change({ icon })}
          />
        )}
        {(value.image || !value.icon) && (
          <AssetField
            compact
            kind="image"
            label={named(t.image)}
            value={value.image}
            onChange={(image) => change({ image })}
          />
        )}
        {audible && (
          <AssetField
            compact
            kind="audio"
            label={named(t.audio)}
            value={value.audio}
            onChange={(audio) => change({ audio })}
          />
        )}
      </div>
      <FieldNote id={note} error={error} />
    </div>
  );
}

function IconField(props: { label: string; value?: Icon | null; onChange(to: Icon | null): void }) {
  const { label, value } = props;
  const t = useTexts(texts);
  const language = useLanguage();
  const [open, setOpen] = useState(false);

  function choose(icon: Icon | null): void {
    props.onChange(icon);
    setOpen(false);
  }
  const none = value && (
    <Button variant="secondary" onClick={() => choose(null)}>
      {t.none}
    </Button>
  );
  return (
    <>
      <button
        type="button"
        class="qe-icon"
        aria-label={value ? `${label}: ${ICON_NAMES[value]?.[language]}` : label}
        title={label}
        data-chosen={Boolean(value)}
        onClick={() => setOpen(true)}
      >
        {value ? <OptionIcon name={value} /> : <Shapes aria-hidden />}
      </button>
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)} actions={none}>
          <div class="qe-icons">
            {(Object.keys(ICON_NAMES) as Icon[]).map((name) => (
              <button
                key={name}
                type="button"
                aria-label={ICON_NAMES[name][language]}
                title={ICON_NAMES[name][language]}
                aria-pressed={name === value}
                onClick={() => choose(name)}
              >
                <OptionIcon name={name} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
