import { Volume2, VolumeX } from "lucide-preact";
import { IconButton } from "../kit/Button";
import { useObservable } from "../shell/observable";
import { defineTexts, useTexts } from "../shell/texts";
import { useWorn } from "./brand";
import { muted, soundUse } from "./muting";

const texts = defineTexts({
  es: { mute: "Silenciar", unmute: "Activar sonido" },
  en: { mute: "Mute", unmute: "Turn sound on" },
});

/** `onceHeard` keeps it off a screen until that screen has played something. */
export function MuteButton({ onceHeard }: { onceHeard?: boolean }) {
  const t = useTexts(texts);
  const silent = useObservable(muted);
  const use = useObservable(soundUse);
  const brand = useWorn();
  if (brand.sounds === false || use === "none" || (onceHeard && use !== "heard")) return null;
  return (
    <IconButton
      icon={silent ? VolumeX : Volume2}
      label={silent ? t.unmute : t.mute}
      onClick={() => muted.set(!silent)}
    />
  );
}
