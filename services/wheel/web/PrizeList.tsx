import { phoneSized } from "@web/brand/media";
import { useTexts } from "@web/shell/texts";
import { Gift } from "lucide-preact";
import { texts } from "./texts";
import type { Wheel } from "./view";

export function PrizeList(props: { wheel: Wheel; unavailable: readonly string[] }) {
  const t = useTexts(texts);
  const prizes = props.wheel.prizes.filter((prize) => !prize.no_prize);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ul class="wheel-prizes" aria-label={t.prizes} tabIndex={0}>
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
