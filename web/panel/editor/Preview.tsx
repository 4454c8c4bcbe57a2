/** The real game in a frame of a real device's size, scaled to fit. */

import { ExternalLink, Monitor, Presentation, RotateCcw, Smartphone, Tablet } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton, LinkButton } from "../../kit/Button";
import { defineTexts, useLanguage, useTexts } from "../../shell/texts";

const texts = defineTexts({
  es: {
    title: "Vista previa",
    phone: "Teléfono",
    tablet: "Tableta",
    desktop: "Computador",
    stage: "Proyector",
    restart: "Reiniciar la vista previa",
    open: "Abrir en otra pestaña",
    note: "Es el juego real, pero no suma puntos.",
  },
  en: {
    title: "Preview",
    phone: "Phone",
    tablet: "Tablet",
    desktop: "Desktop",
    stage: "Stage",
    restart: "Restart the preview",
    open: "Open in another tab",
    note: "This is the real game, but it awards no points.",
  },
});

const DEVICES = [
  { name: "phone", icon: Smartphone, width: 360, height: 640, view: "play" },
  { name: "tablet", icon: Tablet, width: 768, height: 1024, view: "play" },
  { name: "desktop", icon: Monitor, width: 1280, height: 800, view: "play" },
  { name: "stage", icon: Presentation, width: 1920, height: 1080, view: "stage" },
] as const;

export function Preview({ game, id, version }: { game: string; id: string; version: number }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const [device, setDevice] = useState<(typeof DEVICES)[number]>(DEVICES[0]);
  const [restarts, setRestarts] = useState(0);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const well = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    if (well.current) observer.observe(well.current);
    return () => observer.disconnect();
  }, []);

  const { width, height, view } = device;
  const scale = Math.min(1, room.width / width, room.height / height);
  const address = `/${view}/${game}/${id}?preview=1`;
  return (
    <section class="preview" aria-label={t.title}>
      <div class="preview-tools">
        <div class="preview-devices">
          {DEVICES.map((one) => (
            <IconButton
              key={one.name}
              icon={one.icon}
              label={t[one.name]}
              aria-pressed={one === device}
              onClick={() => setDevice(one)}
            />
          ))}
        </div>
        <IconButton icon={RotateCcw} label={t.restart} onClick={() => setRestarts(restarts + 1)} />
        <LinkButton
          variant="ghost"
          icon={ExternalLink}
          href={address}
          target="_blank"
          aria-label={t.open}
          title={t.open}
          data-icon-only
        />
      </div>
      <div ref={well} class="preview-well">
        {scale > 0 && (
          <div
            class="preview-device"
            data-device={device.name}
            style={{ width: `${width * scale}px`, height: `${height * scale}px` }}
          >
            <Frame
              key={[view, version, restarts, language].join()}
              {...{ address, width, height, scale }}
              title={t.title}
            />
          </div>
        )}
      </div>
      <p class="field-help">{t.note}</p>
    </section>
  );
}

interface FrameProps {
  address: string;
  title: string;
  width: number;
  height: number;
  scale: number;
}

function Frame({ address, title, width, height, scale }: FrameProps) {
  const frame = useRef<HTMLIFrameElement>(null);

  // The game reloads while someone types, and may focus a control of its own: hand the focus back.
  useLayoutEffect(() => {
    const game = frame.current;
    let wanted = false;
    const want = () => {
      wanted = true;
    };
    const onKey = ({ key }: KeyboardEvent) => key === "Tab" && want();
    const onLeave = ({ target }: FocusEvent) =>
      setTimeout(() => {
        if (!wanted && document.activeElement === game) (target as HTMLElement).focus();
      });
    game?.addEventListener("load", () => {
      game.contentDocument?.addEventListener("pointerdown", want, true);
    });
    addEventListener("keydown", onKey);
    addEventListener("focusout", onLeave);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("focusout", onLeave);
    };
  }, []);

  return (
    <iframe
      ref={frame}
      src={address}
      title={title}
      width={width}
      height={height}
      style={{ transform: `scale(${scale})` }}
    />
  );
}
