/** A statement to agree with or not. The answer is true or false. */

import { defineTexts, useTexts } from "../shell/texts";
import type { Asked, Kind } from "./kind";
import { Bars, Board, Tiles } from "./options";

export interface ShownYesNo extends Asked {
  kind: "yes_no";
}

export interface YesNoKey {
  kind: "yes_no";
  right: boolean;
}

const texts = defineTexts({ es: ["Sí", "No"], en: ["Yes", "No"] });

const useOptions = () => useTexts(texts).map((text) => ({ text, icon: null, image: null }));
const placeOf = (yes: boolean) => (yes ? 0 : 1);

export const yesNo: Kind<ShownYesNo, YesNoKey, boolean> = {
  Answering: ({ value, locked, answerKey, onAnswer }) => (
    <div class="asked-yes-no">
      <Tiles
        options={useOptions()}
        picked={value === null ? [] : [placeOf(value)]}
        right={answerKey ? [placeOf(answerKey.right)] : undefined}
        open={!locked && value === null}
        onPick={(place) => onAnswer(place === 0)}
      />
    </div>
  ),
  Stage: () => (
    <div class="asked-yes-no">
      <Board options={useOptions()} />
    </div>
  ),
  Reveal: ({ answerKey, counts, answered }) => (
    <div class="asked-yes-no">
      <Bars {...{ counts, answered }} options={useOptions()} right={[placeOf(answerKey.right)]} />
    </div>
  ),
};
