/** A statement to agree with or not. The answer is true or false. */

import { defineTexts, useTexts } from "../shell/texts";
import type { Asked, Kind } from "./kind";
import { Bars, Board, Tiles } from "./options";

export interface ShownYesNo extends Asked {
  kind: "yes_no";
  labels: "yes_no" | "true_false";
}

export interface YesNoKey {
  kind: "yes_no";
  right: boolean;
}

const texts = defineTexts({
  es: { yes_no: ["Sí", "No"], true_false: ["Verdadero", "Falso"] },
  en: { yes_no: ["Yes", "No"], true_false: ["True", "False"] },
});

const useOptions = ({ labels }: ShownYesNo) =>
  useTexts(texts)[labels].map((text) => ({ text, icon: null, image: null }));
const placeOf = (yes: boolean) => (yes ? 0 : 1);

export const yesNo: Kind<ShownYesNo, YesNoKey, boolean> = {
  Answering: ({ question, value, locked, answerKey, onAnswer }) => (
    <div class="asked-yes-no">
      <Tiles
        options={useOptions(question)}
        picked={value === null ? [] : [placeOf(value)]}
        right={answerKey ? [placeOf(answerKey.right)] : undefined}
        open={!locked && value === null}
        onPick={(place) => onAnswer(place === 0)}
      />
    </div>
  ),
  Stage: ({ question }) => (
    <div class="asked-yes-no">
      <Board options={useOptions(question)} />
    </div>
  ),
  Reveal: ({ question, answerKey, counts, answered }) => (
    <div class="asked-yes-no">
      <Bars
        {...{ counts, answered }}
        options={useOptions(question)}
        right={[placeOf(answerKey.right)]}
      />
    </div>
  ),
};
