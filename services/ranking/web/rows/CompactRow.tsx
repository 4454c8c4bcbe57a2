import { Avatar, Medal } from "@web/kit/marks";
import { useTexts } from "@web/shell/texts";
import { ChevronDown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Leader } from "../shapes";
import { texts } from "../texts";
import { BadgeMarks, Points, Progress } from "./marks";
import "./CompactRow.css";

interface CompactRowProps {
  row: Leader;
  /** Set apart from the others, with this word beside the name. */
  marked?: string | boolean;
  /** With it, the row is a button that unfolds `children`. */
  onToggle?: () => void;
  children?: ComponentChildren;
}

export function CompactRow({ row, marked, onToggle, children }: CompactRowProps) {
  const t = useTexts(texts);
  const name = row.name || t.unnamed;
  const line = (
    <>
      <Medal position={row.position} />
      <Avatar id={row.participant_id} name={name} avatar={row.avatar} />
      <span class="ranking-who">
        <span>
          <bdi class="truncate">{name}</bdi>
          {typeof marked === "string" && <span class="ranking-you">{marked}</span>}
        </span>
        <span class="ranking-feats">
          <Progress share={row.progress} />
          <BadgeMarks badges={row.badges} />
        </span>
      </span>
      <Points value={row.total_points} />
    </>
  );
  return (
    <div class="ranking-row" data-position={row.position} aria-current={!!marked || undefined}>
      {onToggle ? (
        <button type="button" class="ranking-line" aria-expanded={!!children} onClick={onToggle}>
          {line}
          <ChevronDown aria-hidden />
        </button>
      ) : (
        <div class="ranking-line">{line}</div>
      )}
      {children}
    </div>
  );
}
