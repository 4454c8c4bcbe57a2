import { type Brand, useWorn } from "@web/brand/brand";
import { schemeOf } from "@web/brand/scheme";
import { useLoad } from "@web/shell/requests";
import { useTexts } from "@web/shell/texts";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { texts } from "../texts";
import type { CloudFrame, Look, Word } from "../view";
import { fieldOf, type Silhouette } from "./field";
import { type Arrangement, arrange, type Placed } from "./layout";
import { inksOf, type SetWord, typesetter, WEIGHT } from "./lettering";
import { loadSilhouette, paintSilhouette } from "./silhouette";
import "./cloud.css";

export interface CloudProps {
  cloud: Omit<CloudFrame, "type">;
  look: Look;
  /** The IDs of the words to mark. */
  mine?: readonly string[];
}

/** The box's size, and its type, which the page's styles set to the smallest readable. */
function useRoom(box: RefObject<HTMLElement>, brand: Brand) {
  const [room, setRoom] = useState({ width: 0, height: 0, smallest: 0, family: "" });
  const [fonts, setFonts] = useState(0);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const { fontSize, fontFamily: family } = getComputedStyle(element);
      const { clientWidth: width, clientHeight: height } = element;
      setRoom({ width, height, smallest: Number.parseFloat(fontSize), family });
    });
    const arrived = () => setFonts((count) => count + 1);
    observer.observe(element);
    document.fonts.addEventListener("loadingdone", arrived);
    document.fonts.ready.then(arrived);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", arrived);
    };
  }, [brand.font, brand.font_file]);
  return { ...room, set: useMemo(() => typesetter(room.family), [room.family, fonts]) };
}

export default function Cloud({ cloud, look, mine = [] }: CloudProps) {
  const t = useTexts(texts);
  const brand = useWorn();
  const box = useRef<HTMLDivElement>(null);
  const { width, height, smallest, set } = useRoom(box, brand);
  const link = look.layout === "shape" ? look.silhouette : null;
  const figure = useLoad(async () => (link ? loadSilhouette(link) : null), [link]).data;
  const field = useMemo(
    () =>
      width && height && figure !== undefined
        ? fieldOf(look.layout, { width, height, smallest }, figure)
        : null,
    [look.layout, width, height, smallest, figure],
  );

  const isMine = (word: Word) => mine.some((id) => id === word.id || word.also.includes(id));
  const last = useRef<Arrangement>();
  const words = useMemo(() => {
    const ordered = cloud.words
      .map((word) => ({ ...set(word), own: isMine(word) }))
      .sort((a, b) => Number(b.own) - Number(a.own));
    if (field) last.current = arrange(ordered, field, last.current);
    // An element that changes its place in the document jumps instead of gliding.
    return ordered.sort((a, b) => (a.id < b.id ? -1 : 1));
  }, [cloud.words, field, set, mine.join()]);
  const { inkOf } = useMemo(() => inksOf(brand), [brand]);
  const placed = last.current?.placed;
  const leftOut = placed ? cloud.total_words - placed.size : 0;

  return (
    <figure class="cloud" data-layout={look.layout}>
      <div ref={box} class="cloud-field" aria-hidden="true" style={{ fontWeight: WEIGHT }}>
        {figure && <Ground figure={figure} colour={schemeOf(brand).text} />}
        <div>
          {words.flatMap((word) => {
            const at = placed?.get(word.id);
            return at ? (
              <Drawn key={word.id} word={word} at={at} ink={inkOf(word)} mine={word.own} />
            ) : (
              []
            );
          })}
        </div>
      </div>
      <ol class="visually-hidden" aria-label={t.list}>
        {cloud.words.map((word) => (
          <li key={word.id}>{t.spoken(word.text, word.count, isMine(word))}</li>
        ))}
      </ol>
      <figcaption class="muted numeric">
        {cloud.total_words > 0 && t.totals(cloud.total_entries, cloud.total_words)}
        {leftOut > 0 && ` · ${t.leftOut(leftOut)}`}
      </figcaption>
      {cloud.total_words === 0 && <p class="cloud-waiting muted">{t.waiting}</p>}
    </figure>
  );
}

function Drawn(props: { word: SetWord; at: Placed; ink: string; mine: boolean }) {
  const { word, at, ink, mine } = props;
  const style = {
    "--ink": ink,
    width: `${word.width}em`,
    height: `${word.height}em`,
    fontSize: `${at.size}px`,
    lineHeight: `${word.leading}`,
    transform: `translate(${at.x}px, ${at.y}px) translate(-50%, -50%) rotate(${at.turned ? -90 : 0}deg)`,
  };
  return (
    <div class="cloud-word" data-mine={mine} style={style}>
      {word.lines.map((line, index) => (
        <span key={index} dir="auto">
          {line}
        </span>
      ))}
    </div>
  );
}

function Ground({ figure, colour }: { figure: Silhouette; colour: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current) paintSilhouette(canvas.current, figure, colour);
  }, [figure, colour]);
  return <canvas ref={canvas} class="cloud-ground" />;
}
