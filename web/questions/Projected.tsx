/** A question for an audience. Both views shrink long texts to the height that they are given. */

import { Explained } from "./Explanation";
import { Fitted } from "./Fitted";
import type { Explanation, RevealProps } from "./kind";
import { type Key, type Shown, useKind } from "./kinds";
import { Awaited, Medium, type Setting } from "./Question";
import "./board.css";
import "./Projected.css";

export function Projected({ question, ...setting }: Setting & { question: Shown }) {
  const { text, media } = question;
  const kind = useKind(question);
  const beside = media !== null && media.type !== "audio" && !setting.underStage;
  return (
    <Fitted content={[question, Boolean(kind)]}>
      {text && (
        <h1 class="asked-wording rise" dir="auto" data-with-media={media !== null}>
          {text}
        </h1>
      )}
      <div class="asked-scene" data-beside={beside}>
        {media && <Medium media={media} light={setting.underStage} {...setting} />}
        <div class="asked-shown">
          {kind ? <kind.Stage question={question} /> : <Awaited failed={kind === null} />}
        </div>
      </div>
    </Fitted>
  );
}

/** An explanation is always inline here, since nobody would close a dialog. */
export function Revealed(props: RevealProps<Shown, Key> & { explanation: Explanation | null }) {
  const { explanation, ...reveal } = props;
  const { text, media } = reveal.question;
  const kind = useKind(reveal.question);
  return (
    <Fitted content={[reveal.question, Boolean(kind)]}>
      <div class="asked-recap">
        {media?.type === "image" && <Medium media={media} occasion="" light />}
        {text && <h1 dir="auto">{text}</h1>}
      </div>
      {kind ? <kind.Reveal {...reveal} /> : <Awaited failed={kind === null} />}
      {explanation && <Explained text={explanation.text} />}
    </Fitted>
  );
}
