import type { ComponentChildren } from "preact";
import { CountUp } from "../kit/CountUp";
import { defineTexts, useTexts } from "../shell/texts";
import "./Result.css";

const texts = defineTexts({ es: { points: "puntos" }, en: { points: "points" } });

interface ResultProps {
  picture?: ComponentChildren;
  title: string;
  points: number;
  /** The play's figures, under its points. */
  children?: ComponentChildren;
  /** The organiser's closing message. */
  closing?: string | undefined;
}

/** The usual content of a game's `End`. */
export function Result({ picture, title, points, children, closing }: ResultProps) {
  const t = useTexts(texts);
  return (
    <div class="activity-result">
      {picture}
      <h1 dir="auto">{title}</h1>
      <p>
        <b class="display">
          <CountUp value={points} from={0} />
        </b>{" "}
        {t.points}
      </p>
      {children}
      {closing && (
        <p class="activity-closing" dir="auto">
          {closing}
        </p>
      )}
    </div>
  );
}
