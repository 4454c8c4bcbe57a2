import { Select } from "@web/kit/choices";
import { ConfirmDialog } from "@web/panel/layout";
import { useTexts } from "@web/shell/texts";
import { useState } from "preact/hooks";
import { texts } from "./texts";
import type { ModeratedWord } from "./WordRow";

interface MergeProps {
  words: readonly ModeratedWord[];
  onMerge(into: string): Promise<unknown>;
  onClose(): void;
}

export function MergeDialog({ words, onMerge, onClose }: MergeProps) {
  const t = useTexts(texts);
  const shown = (word: ModeratedWord) => Number(word.status === "shown");
  const likeliest = [...words].sort((a, b) => shown(b) - shown(a) || b.count - a.count);
  const [into, setInto] = useState(likeliest[0]?.id ?? "");
  return (
    <ConfirmDialog
      title={t.mergeTitle}
      action={t.merge}
      onConfirm={() => onMerge(into)}
      onClose={onClose}
    >
      <p>{likeliest.map(({ text }) => text).join(" + ")}</p>
      <Select
        label={t.stays}
        help={t.mergeAdvice}
        options={likeliest.map(({ id, text }) => ({ value: id, label: text }))}
        value={into}
        onChange={(id) => setInto(id)}
      />
    </ConfirmDialog>
  );
}
