/** The state of a list of questions being edited. */

import { useRef, useState } from "preact/hooks";
import { blankQuestion } from "./kinds";
import { inserted, type KindName, type Question, without } from "./question";

export const PAGE = 50;

const ids = new WeakMap<Question, number>();
let lastId = 0;

/** Questions store no ID, so one follows each through its edits and moves. */
export function idOf(question: Question): number {
  if (!ids.has(question)) ids.set(question, ++lastId);
  return ids.get(question) as number;
}

export type Questions = ReturnType<typeof useQuestions>;

export function useQuestions(value: Question[], onChange: (value: Question[]) => void) {
  // A question just added stays out of the settings until it is touched, so it spoils no save.
  const [untouched, setUntouched] = useState<Question | null>(null);
  const [open, setOpen] = useState<{ id: number; added: boolean } | null>(null);
  const [removed, setRemoved] = useState<{ question: Question; index: number }[]>([]);
  const [offset, setOffset] = useState(0);
  const items = untouched ? [...value, untouched] : value;
  const latest = useRef({ items, untouched, onChange });
  latest.current = { items, untouched, onChange };

  function arrange(next: Question[]): void {
    const stillUntouched = next[next.length - 1] === latest.current.untouched;
    if (!stillUntouched) setUntouched(null);
    latest.current.onChange(stillUntouched ? next.slice(0, -1) : next);
  }

  const turnTo = (index: number) => setOffset(index - (index % PAGE));

  function show(question: Question, index: number, added = false): void {
    setOpen({ id: idOf(question), added });
    turnTo(index);
  }

  return {
    items,
    open,
    removed: removed[removed.length - 1],
    offset: Math.min(offset, Math.max(0, Math.ceil(items.length / PAGE) - 1) * PAGE),
    setOffset,
    turnTo,
    arrange,
    show,
    close: () => setOpen(null),
    add(kind: KindName): void {
      const question = blankQuestion(kind);
      setUntouched(question);
      show(question, value.length, true);
    },
    /** By ID, because an upload may finish after the list has changed. */
    edit(id: number, next: Question): void {
      ids.set(next, id);
      arrange(latest.current.items.map((old) => (idOf(old) === id ? next : old)));
    },
    duplicate(question: Question, index: number): void {
      const copy = { ...question };
      arrange(inserted(items, index + 1, copy));
      show(copy, index + 1);
    },
    remove(question: Question, index: number): void {
      if (question !== untouched) setRemoved([...removed, { question, index }]);
      arrange(without(items, index));
    },
    undo(): void {
      const last = removed[removed.length - 1];
      if (!last) return;
      const index = Math.min(last.index, value.length);
      setRemoved(removed.slice(0, -1));
      arrange(inserted(items, index, last.question));
      show(last.question, index);
    },
    forgetRemoved: () => setRemoved([]),
  };
}
