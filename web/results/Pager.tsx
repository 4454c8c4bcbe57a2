import { ChevronLeft, ChevronRight } from "lucide-preact";
import { IconButton } from "../kit/Button";
import { useTexts } from "../shell/texts";
import { texts } from "./texts";
import "./results.css";

export const PAGE = 20;

export function Pager(props: { offset: number; total: number; onChange(offset: number): void }) {
  const { offset, total, onChange } = props;
  const t = useTexts(texts);
  if (total <= PAGE && !offset) return null;
  return (
    <div class="results-pager">
      <span class="muted numeric" aria-live="polite">
        {t.rows(Math.min(total, offset + 1), Math.min(total, offset + PAGE), total)}
      </span>
      <IconButton
        icon={ChevronLeft}
        label={t.previous}
        disabled={!offset}
        onClick={() => onChange(offset - PAGE)}
      />
      <IconButton
        icon={ChevronRight}
        label={t.next}
        disabled={offset + PAGE >= total}
        onClick={() => onChange(offset + PAGE)}
      />
    </div>
  );
}
