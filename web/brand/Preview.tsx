import { Music } from "lucide-preact";
import type { Kind } from "./library";
import { phoneSized } from "./media";
import { declareFont } from "./tokens";
import "./library.css";

/** A file as it looks or sounds. `playable` adds controls, which cannot sit inside a button. */
export function Preview(props: { kind: Kind; link: string; name?: string; playable?: boolean }) {
  const { kind, link, name, playable } = props;
  return (
    <span class="asset-preview" data-kind={kind}>
      {kind === "image" && <img src={phoneSized(link)} alt="" loading="lazy" />}
      {kind === "audio" && <Music aria-hidden />}
      {kind === "audio" && playable && (
        // biome-ignore lint/a11y/useMediaCaption: an uploaded file comes with no captions
        <audio src={link} controls preload="none" aria-label={name} />
      )}
      {kind === "video" && (
        // biome-ignore lint/a11y/useMediaCaption: an uploaded file comes with no captions
        <video src={`${link}#t=0.1`} controls={playable} preload="metadata" aria-label={name} />
      )}
      {kind === "font" && (
        <span style={{ fontFamily: declareFont(link) }} aria-hidden="true">
          Aa Ññ
        </span>
      )}
    </span>
  );
}
