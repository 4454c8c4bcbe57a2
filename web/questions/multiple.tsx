/** Several options, any number of them right. The answer is a list of positions. */

import { useState } from "preact/hooks";
import { Button } from "../kit/Button";
import { defineTexts, useTexts } from "../shell/texts";
import type { AnsweringProps, Asked, Kind, ShownFace } from "./kind";
import { Bars, Board, Tiles } from "./options";

export interface ShownMultiple extends Asked {
  kind: "multiple";
  options: ShownFace[];
}

export interface MultipleKey {
  kind: "multiple";
  right: number[];
}

const texts = defineTexts({
  es: { confirm: "Confirmar", several: "Puede haber varias correctas" },
  en: { confirm: "Confirm", several: "More than one may be right" },
});

function Answering(props: AnsweringProps<ShownMultiple, MultipleKey, number[]>) {
  const { question, value, answerKey } = props;
  const t = useTexts(texts);
  const [ticked, setTicked] = useState<number[]>([]);
  const open = !props.locked && value === null;
  const toggle = (index: number) =>
    setTicked((now) => (now.includes(index) ? now.filter((at) => at !== index) : [...now, index]));
  return (
    <>
      <Tiles
        several
        options={question.options}
        picked={value ?? (open ? ticked : [])}
        right={answerKey?.right}
        open={open}
        onPick={toggle}
      />
      {open && (
        <div class="asked-confirm">
          <Button
            block
            disabled={ticked.length === 0}
            onClick={() => props.onAnswer([...ticked].sort())}
          >
            {ticked.length ? `${t.confirm} (${ticked.length})` : t.confirm}
          </Button>
        </div>
      )}
    </>
  );
}

export const multiple: Kind<ShownMultiple, MultipleKey, number[]> = {
  Answering,
  Stage: ({ question }) => (
    <>
      <p class="asked-cue">{useTexts(texts).several}</p>
      <Board options={question.options} />
    </>
  ),
  Reveal: ({ question, answerKey, ...tally }) => (
    <Bars {...tally} options={question.options} right={answerKey.right} />
  ),
};
