import { Film, Image, Link, Music, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { AssetField } from "../../brand/AssetField";
import { LibraryDialog } from "../../brand/LibraryDialog";
import { Button, IconButton } from "../../kit/Button";
import { Switch } from "../../kit/choices";
import { Field } from "../../kit/Field";
import { defineTexts, useTexts } from "../../shell/texts";
import type { PartProps } from "./kind";
import { NumberInput } from "./NumberInput";
import type { Common, Media } from "./question";

const texts = defineTexts({
  es: {
    add: "Acompañar con",
    image: "Imagen",
    video: "Video",
    vimeo: "Vimeo",
    audio: "Audio",
    link: "Enlace de Vimeo",
    linkHelp: "También sirven los videos ocultos. Necesita internet al jugar.",
    remove: "Quitar el video",
    description: "Descripción de la imagen",
    descriptionHelp: "Para quien no puede verla. No reveles la respuesta.",
    autoplay: "Reproducir al aparecer",
    muted: "Sin sonido",
    replay: "Se puede volver a escuchar",
    longest: "Segundos que suena, como máximo",
    whole: "Completo",
  },
  en: {
    add: "Show with",
    image: "Picture",
    video: "Video",
    vimeo: "Vimeo",
    audio: "Audio",
    link: "Vimeo link",
    linkHelp: "Unlisted videos work too. It needs the internet in play.",
    remove: "Remove the video",
    description: "Description of the picture",
    descriptionHelp: "For those who cannot see it. Do not give the answer away.",
    autoplay: "Play on appearing",
    muted: "Muted",
    replay: "May be heard again",
    longest: "Seconds it plays, at most",
    whole: "All of it",
  },
});

export const MEDIA_ICONS = { image: Image, audio: Music, video: Film, vimeo: Link };

export function MediaFields({ value: { media }, onChange, errors }: PartProps<Common>) {
  const t = useTexts(texts);
  if (!media) return <MediaChoice onChoose={(chosen) => onChange({ media: chosen })} />;
  const change = (changes: object) => onChange({ media: { ...media, ...changes } });
  const remove = () => onChange({ media: null });
  const error = errors["media.link"] ?? errors.media;
  const toggle = (name: "autoplay" | "muted" | "replay", on: boolean) => (
    <Switch label={t[name]} value={on} onChange={(next) => change({ [name]: next })} />
  );
  return (
    <div class="qe-media">
      {media.type === "vimeo" ? (
        <div class="qe-link">
          <Field
            label={t.link}
            help={t.linkHelp}
            error={error}
            type="url"
            placeholder="https://vimeo.com/123456789"
            value={media.link}
            onChange={(link) => change({ link })}
          />
          <IconButton icon={X} label={t.remove} onClick={remove} />
        </div>
      ) : (
        <AssetField
          kind={media.type}
          label={t[media.type]}
          error={error}
          value={media.link}
          onChange={(link) => (link ? change({ link }) : remove())}
        />
      )}
      {media.type === "image" ? (
        <Field
          label={t.description}
          help={t.descriptionHelp}
          error={errors["media.description"]}
          autocomplete="off"
          value={media.description ?? ""}
          onChange={(description) => change({ description })}
        />
      ) : (
        toggle("autoplay", media.autoplay ?? true)
      )}
      {(media.type === "video" || media.type === "vimeo") && toggle("muted", media.muted ?? false)}
      {media.type === "audio" && (
        <>
          {toggle("replay", media.replay ?? true)}
          <div class="form-number">
            <NumberInput
              label={t.longest}
              placeholder={t.whole}
              error={errors["media.max_seconds"]}
              value={media.max_seconds}
              onChange={(max_seconds) => change({ max_seconds })}
            />
          </div>
        </>
      )}
    </div>
  );
}

function MediaChoice({ onChoose }: { onChoose(media: Media): void }) {
  const t = useTexts(texts);
  const [picking, setPicking] = useState<"image" | "audio" | "video" | null>(null);
  return (
    <>
      <fieldset class="qe-media-choice" aria-label={t.add}>
        {(["image", "audio", "video", "vimeo"] as const).map((type) => (
          <Button
            key={type}
            variant="secondary"
            size="small"
            icon={MEDIA_ICONS[type]}
            onClick={() => (type === "vimeo" ? onChoose({ type, link: "" }) : setPicking(type))}
          >
            {t[type]}
          </Button>
        ))}
      </fieldset>
      {picking && (
        <LibraryDialog
          kind={picking}
          onPick={([first]) => first && onChoose({ type: picking, link: first.link })}
          onClose={() => setPicking(null)}
        />
      )}
    </>
  );
}
