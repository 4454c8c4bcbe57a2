/** Join each item of one list to its partner. The answer is every join made so far. */

import { MoveRight, Volume2 } from "lucide-preact";
import { useTexts } from "../../shell/texts";
import { Face } from "../Face";
import type { Kind, RevealProps } from "../kind";
import { Bar } from "../options";
import { texts as shared } from "../texts";
import { PromptFace, tint } from "./items";
import { Joining } from "./Joining";
import type { Join, PairsKey, ShownPairs } from "./joins";
import { texts } from "./texts";
import "./pairs.css";

function Stage({ question }: { question: ShownPairs }) {
  const t = useTexts(texts);
  return (
    <>
      <p class="asked-cue">{t.cue}</p>
      <div class="pairs-lists rise">
        <ul aria-label={t.left}>
          {question.left.map((prompt, at) => (
            <li key={at} class="pairs-item pairs-from" style={tint(at)}>
              {prompt.audio && <Volume2 aria-hidden />}
              <PromptFace prompt={prompt} index={at} />
            </li>
          ))}
        </ul>
        <ul aria-label={t.right}>
          {question.right.map((face, at) => (
            <li key={at} class="pairs-item">
              <Face face={face} index={at} />
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}

function Reveal({ question, answerKey, counts, answered }: RevealProps<ShownPairs, PairsKey>) {
  const t = useTexts(texts);
  return (
    <ul
      class="asked-bars pairs-bars"
      aria-label={useTexts(shared).options}
      data-many={question.left.length > 5}
    >
      {question.left.map((prompt, at) => {
        const to = answerKey.right[at] ?? 0;
        const partner = question.right[to];
        return (
          <li key={at} style={tint(at)}>
            <Bar count={counts[at] ?? 0} of={answered}>
              <PromptFace prompt={prompt} index={at} />
              <MoveRight role="img" aria-label={t.partner} />
              {partner && <Face face={partner} index={to} />}
            </Bar>
          </li>
        );
      })}
    </ul>
  );
}

export const pairs: Kind<ShownPairs, PairsKey, Join[]> = { Answering: Joining, Stage, Reveal };
