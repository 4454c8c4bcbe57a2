import { playSound } from "@web/brand/sounds";
import { Button } from "@web/kit/Button";
import { useTexts } from "@web/shell/texts";
import { Check, Send, ThumbsDown, ThumbsUp } from "lucide-preact";
import { useState } from "preact/hooks";
import { Key } from "../chart/Chart";
import { labelOf, letterOf, paintOf } from "../chart/rows";
import { texts } from "../texts";
import type { Asked } from "../view";

export interface FormProps {
  question: Asked;
  busy: boolean;
  closed: boolean;
  onVote(vote: { options: string[] } | { text: string }): void;
}

/** One tap is a vote, unless several options may be chosen. */
export function Choices({ question, busy, closed, onVote }: FormProps) {
  const t = useTexts(texts);
  const { kind, options, max_choices: most } = question;
  const several = kind === "multiple";
  const [chosen, setChosen] = useState<string[]>([]);

  function tap(id: string): void {
    if (busy) return;
    playSound("tap");
    const others = several ? chosen.filter((each) => each !== id) : [];
    setChosen(several && chosen.includes(id) ? others : [...others, id]);
    if (!several) onVote({ options: [id] });
  }

  return (
    <>
      {several && <p class="muted">{most < options.length ? t.upTo(most) : t.anyNumber}</p>}
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset's rows do not share its height */}
      <div class="poll-options" role="group" aria-label={t.options} data-kind={kind}>
        {options.map((option, index) => {
          const paint = paintOf(question, index);
          const pressed = chosen.includes(option.id) && (several || busy);
          const Thumb = index ? ThumbsDown : ThumbsUp;
          return (
            <button
              key={option.id}
              type="button"
              style={{ "--paint": paint.colour, "--ink": paint.ink }}
              aria-pressed={several ? pressed : undefined}
              data-pressed={pressed}
              disabled={closed || (several && !pressed && chosen.length >= most)}
              onClick={() => tap(option.id)}
            >
              {kind === "yes_no" ? (
                <Thumb aria-hidden />
              ) : (
                <Key letter={letterOf(index)} {...paint} />
              )}
              <span dir="auto">{labelOf(question, option, t)}</span>
              {several && <i class="poll-tick">{pressed && <Check aria-hidden />}</i>}
            </button>
          );
        })}
      </div>
      {several && (
        <div class="poll-onward">
          <Button
            size="large"
            block
            icon={Send}
            busy={busy}
            disabled={closed || chosen.length === 0}
            onClick={() => onVote({ options: chosen })}
          >
            {t.send}
          </Button>
        </div>
      )}
    </>
  );
}
