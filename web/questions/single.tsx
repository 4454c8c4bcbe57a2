/** Several options, one of them right. The answer is an option's position. */

import { Check, CircleDot } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { CountUp } from "../kit/CountUp";
import { optionColour } from "../kit/palette";
import { Shape } from "../kit/Shape";
import { defineTexts, formatNumber, useTexts } from "../shell/texts";
import { Fitted } from "./Fitted";
import type { AnsweringProps, Kind, RevealProps } from "./kind";
import "./single.css";

export interface ShownSingle {
  kind: "single";
  text: string;
  options: { text: string }[];
}

export interface SingleKey {
  kind: "single";
  right: number[];
}

const texts = defineTexts({
  es: { options: "Opciones", right: "Respuesta correcta" },
  en: { options: "Options", right: "Right answer" },
});

const LONG_WORDING = 110;

/** Whether two labels can stand side by side on the narrowest phone with no word broken. */
const isShort = ({ text }: { text: string }) => text.length <= 26 && !/\S{12}/.test(text);

const tint = (index: number) => ({ "--option": optionColour(index) });

function RightMark() {
  const t = useTexts(texts);
  return (
    <span class="single-mark pop" role="img" aria-label={t.right}>
      <Check aria-hidden />
    </span>
  );
}

function Answering(props: AnsweringProps<ShownSingle, SingleKey, number>) {
  const { question, value, answerKey, onAnswer } = props;
  const t = useTexts(texts);
  const open = !props.locked && value === null;
  useLayoutEffect(() => {
    if (!open) return;
    const pickByDigit = (press: KeyboardEvent) => {
      const index = Number(press.key) - 1;
      const modified = press.ctrlKey || press.metaKey || press.altKey;
      if (!modified && !press.repeat && question.options[index]) onAnswer(index);
    };
    addEventListener("keydown", pickByDigit);
    return () => removeEventListener("keydown", pickByDigit);
  }, [open, question, onAnswer]);
  return (
    <div class="single-answering">
      <h1 dir="auto" data-long={question.text.length > LONG_WORDING}>
        {question.text}
      </h1>
      {props.children}
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid in Safari 14 */}
      <div
        class="single-options"
        role="group"
        aria-label={t.options}
        data-paired={question.options.every(isShort)}
      >
        {question.options.map(({ text }, index) => {
          const right = answerKey?.right.includes(index);
          return (
            <button
              key={index}
              type="button"
              class="single-tile"
              style={tint(index)}
              disabled={!open}
              aria-pressed={value === index}
              data-faded={answerKey ? !right : !open && value !== index}
              onClick={() => onAnswer(index)}
            >
              <Shape index={index} />
              <bdi>{text}</bdi>
              {right && <RightMark />}
              {!right && value === index && (
                <span class="single-mark pop">
                  <CircleDot aria-hidden />
                </span>
              )}
            </button>
          );
        })}
      </div>
    </div>
  );
}

function Stage({ question }: { question: ShownSingle }) {
  const t = useTexts(texts);
  return (
    <Fitted content={question}>
      <h1 class="single-wording rise" dir="auto">
        {question.text}
      </h1>
      <ul class="single-board" aria-label={t.options}>
        {question.options.map(({ text }, index) => (
          <li
            key={index}
            class="single-tile rise"
            style={{ ...tint(index), animationDelay: `${index * 60}ms` }}
          >
            <Shape index={index} />
            <bdi>{text}</bdi>
          </li>
        ))}
      </ul>
    </Fitted>
  );
}

function Reveal({ question, answerKey, counts }: RevealProps<ShownSingle, SingleKey>) {
  const t = useTexts(texts);
  const answers = counts.reduce((sum, count) => sum + count, 0);
  return (
    <Fitted content={question}>
      <h1 class="single-recap" dir="auto">
        {question.text}
      </h1>
      <ul class="single-bars" aria-label={t.options} data-many={question.options.length > 5}>
        {question.options.map(({ text }, index) => {
          const count = counts[index] ?? 0;
          const right = answerKey.right.includes(index);
          return (
            <li key={index} style={tint(index)} data-right={right}>
              <span class="single-chip">
                <Shape index={index} />
                {right && <RightMark />}
              </span>
              <div>
                <bdi>{text}</bdi>
                <div class="single-track">
                  <span style={{ width: `${(100 * count) / (answers || 1)}%` }} />
                </div>
              </div>
              <b class="display" style={{ minWidth: `${formatNumber(answers).length}ch` }}>
                <CountUp value={count} from={0} />
              </b>
            </li>
          );
        })}
      </ul>
    </Fitted>
  );
}

export const single: Kind<ShownSingle, SingleKey, number> = { Answering, Stage, Reveal };
