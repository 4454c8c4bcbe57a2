/** Several options, one of them right. The answer is an option's position. */

import type { Asked, Kind, ShownFace } from "./kind";
import { Bars, Board, Tiles } from "./options";

export interface ShownSingle extends Asked {
  kind: "single";
  options: ShownFace[];
}

export interface SingleKey {
  kind: "single";
  right: number[];
}

export const single: Kind<ShownSingle, SingleKey, number> = {
  Answering: ({ question, value, locked, answerKey, onAnswer }) => (
    <Tiles
      options={question.options}
      picked={value === null ? [] : [value]}
      right={answerKey?.right}
      open={!locked && value === null}
      onPick={onAnswer}
    />
  ),
  Stage: ({ question }) => <Board options={question.options} />,
  Reveal: ({ question, answerKey, ...tally }) => (
    <Bars {...tally} options={question.options} right={answerKey.right} />
  ),
};
