import { phoneSized } from "@web/brand/media";
import { useTexts } from "@web/shell/texts";
import { Gift } from "lucide-preact";
import { texts } from "./texts";
import { usePaging } from "./usePaging";
import type { Wheel } from "./view";

interface PrizeListProps {
  wheel: Wheel;
  unavailable: readonly string[];
  /** It turns its own pages. */
  unattended?: boolean;
}

export function PrizeList(props: PrizeListProps) {
  const list = usePaging(Boolean(props.unattended));
  const t = useTexts(texts);
  const prizes = props.wheel.prizes.filter((prize) => !prize.no_prize);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ul ref={list} class="wheel-prizes" aria-label={t.prizes} tabIndex={0}>
      {prizes.map(({ id, name, image }) => {
        const out = props.unavailable.includes(id);
        return (
          <li key={id} data-out={out}>
            {image ? <img src={phoneSized(image)} alt="" /> : <Gift aria-hidden />}
            <bdi class="truncate">{name}</bdi>
            {out && <span class="visually-hidden">{t.out}</span>}
          </li>
        );
      })}
    </ul>
  );
}
