import { Play, RotateCcw } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { useTexts } from "../../shell/texts";
import type { Film, Recording } from "../kind";
import { Sound } from "./Sound";
import { texts } from "./texts";
import "./media.css";

export function Player({ media, occasion }: { media: Film | Recording; occasion: string }) {
  if (media.type === "audio") return <Sound recording={media} occasion={occasion} />;
  return media.type === "vimeo" ? <Vimeo {...media} /> : <Video {...media} />;
}

/** Where a browser blocks autoplay, Vimeo shows its own button. */
function Vimeo({ link, autoplay, muted }: Film) {
  const address = new URL(link);
  // The title could give the answer away.
  const settings = { dnt: true, autoplay, muted, title: false, byline: false, portrait: false };
  for (const [name, on] of Object.entries(settings)) address.searchParams.set(name, on ? "1" : "0");
  return (
    <div class="asked-film">
      <iframe title={useTexts(texts).video} src={address.href} allow="autoplay; fullscreen" />
    </div>
  );
}

function Video({ link, autoplay, muted }: Film) {
  const t = useTexts(texts);
  const ref = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<"waiting" | "started" | "failed">(
    autoplay ? "started" : "waiting",
  );
  function play(): void {
    if (ref.current?.error) ref.current.load();
    ref.current?.play().catch(({ name }) => name === "NotAllowedError" && setState("waiting"));
  }
  useEffect(() => {
    if (autoplay) play();
  }, []);
  return (
    <div class="asked-film">
      <video
        ref={ref}
        src={link}
        aria-label={t.video}
        muted={muted}
        controls={state === "started"}
        playsInline
        onPlay={() => setState("started")}
        onError={() => setState("failed")}
      />
      {state !== "started" && (
        <Button icon={state === "failed" ? RotateCcw : Play} onClick={play}>
          {state === "failed" ? t.failed : t.playVideo}
        </Button>
      )}
    </div>
  );
}
