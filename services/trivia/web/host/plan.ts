import { dataOf } from "@web/shell/api";
import { useLoad } from "@web/shell/requests";
import { useLanguage } from "@web/shell/texts";
import { useState } from "preact/hooks";
import { isQuick, type RoomFrame, type Start, trivia } from "../room";

const USUAL_COUNT = 10;

export type Choices = Omit<Start, "type">;
export type Plan = ReturnType<typeof usePlan>;

/** What the host has chosen in the lobby, over the room's own rules. */
export function usePlan(frame: RoomFrame) {
  const [choices, setChoices] = useState<Choices>({});
  const quick = isQuick(frame);
  const ownLanguage = useLanguage();
  const language = choices.language ?? ownLanguage;
  const { data: bank } = useLoad(
    async () => (quick ? dataOf(trivia().GET("/api/v1/trivia/bank/categories")) : null),
    [quick],
  );
  const offered = bank?.categories.filter((category) => category.language === language) ?? [];
  const picked = choices.categories ?? [];
  const inBank = offered
    .filter(({ name }) => !picked.length || picked.includes(name))
    .reduce((sum, { questions }) => sum + questions, 0);
  // With the bank unknown or empty, the server's refusal says how many questions there are.
  const available = (quick ? inBank : frame.total) || Number.POSITIVE_INFINITY;
  const wanted =
    choices.question_count ?? frame.rules.question_count ?? (quick ? USUAL_COUNT : available);
  const count = Math.min(wanted, available);
  const source = quick ? { language, categories: picked.length ? picked : null } : {};
  const start: Start = { type: "start", ...choices, ...source, question_count: count };
  return {
    quick,
    language,
    offered,
    picked,
    available,
    count,
    start,
    rules: { ...frame.rules, ...choices },
    choose: (change: Choices) => setChoices((before) => ({ ...before, ...change })),
  };
}
