import { Pause, Play } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { optionColour } from "../../kit/palette";
import { toast } from "../../kit/Toasts";
import { useTexts } from "../../shell/texts";
import { Face } from "../Face";
import type { Prompt } from "./joins";
import { texts } from "./texts";

// The palette's green and red come last, since here they tell right from wrong.
const COLOURS = [1, 2, 4, 5, 6, 7, 3, 0];

export const tint = (index: number) => ({ "--option": optionColour(COLOURS[index] ?? index) });

export function PromptFace({ prompt, index }: { prompt: Prompt; index: number }) {
  const t = useTexts(texts);
  const soundOnly = !prompt.text && !prompt.icon && !prompt.image;
  return soundOnly ? <bdi>{t.sound(index + 1)}</bdi> : <Face face={prompt} index={index} />;
}

export function Listen({ link, index }: { link: string; index: number }) {
  const t = useTexts(texts);
  const ref = useRef<HTMLAudioElement>(null);
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    const audio = ref.current;
    return () => audio?.pause();
  }, []);
  function toggle(): void {
    for (const audio of document.querySelectorAll("audio")) audio.pause();
    if (playing) return;
    ref.current?.play().catch(({ name }) => name === "AbortError" || toast(t.failed, "wrong"));
  }
  return (
    <>
      <button
        type="button"
        class="pairs-listen"
        aria-label={(playing ? t.pause : t.listen)(index + 1)}
        onClick={toggle}
      >
        {playing ? <Pause aria-hidden /> : <Play aria-hidden />}
      </button>
      {/* biome-ignore lint/a11y/useMediaCaption: a caption would give the answer away */}
      <audio
        ref={ref}
        src={link}
        onPlay={() => setPlaying(true)}
        onPause={() => setPlaying(false)}
      />
    </>
  );
}
