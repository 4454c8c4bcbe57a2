import { Check, X } from "lucide-preact";
import { phoneSized } from "../brand/media";
import { useLanguage, useTexts } from "../shell/texts";
import { iconNames } from "./deferred";
import type { Icon } from "./icons";
import type { ShownFace } from "./kind";
import { OptionIcon } from "./OptionIcon";
import { texts } from "./texts";

/** What is on an option. A picture without words is named by its place. */
export function Face({ face, index }: { face: ShownFace; index: number }) {
  const t = useTexts(texts);
  const { text, icon, image } = face;
  return (
    <>
      {image && (
        <img
          class="asked-face-image"
          src={phoneSized(image)}
          alt={text ? "" : t.picture(index + 1)}
          data-photo={image.endsWith(".jpg")}
          draggable={false}
        />
      )}
      {icon && <FaceIcon icon={icon} named={!text} />}
      {text && <bdi>{text}</bdi>}
    </>
  );
}

function FaceIcon({ icon, named }: { icon: Icon; named: boolean }) {
  const language = useLanguage();
  const name = iconNames.use()?.ICON_NAMES[icon][language] ?? icon;
  return (
    <span class="asked-face-icon" role="img" aria-label={name} aria-hidden={!named}>
      <OptionIcon name={icon} />
    </span>
  );
}

export function Mark({ right }: { right: boolean }) {
  const t = useTexts(texts);
  const label = right ? t.right : t.wrong;
  return (
    <span class="asked-mark pop" role="img" aria-label={label} data-right={right}>
      {right ? <Check aria-hidden /> : <X aria-hidden />}
    </span>
  );
}
