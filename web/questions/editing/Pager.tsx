import { ChevronLeft, ChevronRight } from "lucide-preact";
import { IconButton } from "../../kit/Button";
import { defineTexts, formatNumber, useTexts } from "../../shell/texts";
import "./list.css";

const texts = defineTexts({
  es: { previous: "Página anterior", next: "Página siguiente", of: "de" },
  en: { previous: "Previous page", next: "Next page", of: "of" },
});

interface PagerProps {
  offset: number;
  size: number;
  total: number;
  onChange(offset: number): void;
}

/** Nothing, when everything fits on one page. */
export function Pager({ offset, size, total, onChange }: PagerProps) {
  const t = useTexts(texts);
  if (total <= size) return null;
  const [first, last, all] = [offset + 1, Math.min(total, offset + size), total].map(formatNumber);
  return (
    <div class="qe-pager">
      <IconButton
        icon={ChevronLeft}
        label={t.previous}
        disabled={offset === 0}
        onClick={() => onChange(offset - size)}
      />
      <span class="numeric" aria-live="polite">{`${first}–${last} ${t.of} ${all}`}</span>
      <IconButton
        icon={ChevronRight}
        label={t.next}
        disabled={offset + size >= total}
        onClick={() => onChange(offset + size)}
      />
    </div>
  );
}
