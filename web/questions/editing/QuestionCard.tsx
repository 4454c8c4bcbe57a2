import { ArrowUpDown, Copy, Trash2 } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FormDialog } from "../../panel/FormDialog";
import type { Errors } from "../../panel/form/schema";
import { Menu } from "../../panel/Menu";
import { defineTexts, useTexts } from "../../shell/texts";
import type { Usual } from "./Extras";
import { NumberInput } from "./NumberInput";
import { QuestionEditor } from "./QuestionEditor";
import { moved, type Question } from "./question";
import { Summary } from "./Summary";
import { idOf, type Questions } from "./useQuestions";

const texts = defineTexts({
  es: {
    actions: (n: number) => `Acciones de la pregunta ${n}`,
    duplicate: "Duplicar",
    moveTo: "Mover a…",
    move: "Mover",
    position: (last: number) => `Posición, de 1 a ${last}`,
    remove: "Eliminar",
  },
  en: {
    actions: (n: number) => `Actions for question ${n}`,
    duplicate: "Duplicate",
    moveTo: "Move to…",
    move: "Move",
    position: (last: number) => `Position, from 1 to ${last}`,
    remove: "Delete",
  },
});

interface CardProps {
  list: Questions;
  question: Question;
  index: number;
  errors: Errors;
  usual: Usual;
  full: boolean;
}

export function QuestionCard({ list, question, index, errors, usual, full }: CardProps) {
  const t = useTexts(texts);
  const id = idOf(question);
  const open = list.open?.id === id;
  const unfinished = open && list.open?.added;
  const [moving, setMoving] = useState(false);
  const head = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const row = open ? head.current?.closest("li") : null;
    row?.scrollIntoView({ block: "nearest" });
    const first = unfinished ? row?.querySelector("textarea") : row && head.current;
    first?.focus({ preventScroll: true });
  }, [open]);

  function move(to: number): void {
    list.arrange(moved(list.items, index, to));
    list.turnTo(to);
    setMoving(false);
  }

  const fault = unfinished ? undefined : Object.values(errors)[0];
  return (
    <>
      <div class="qe-head">
        <button
          ref={head}
          type="button"
          aria-expanded={open}
          onClick={() => (open ? list.close() : list.show(question, index))}
        >
          <Summary question={question} position={index + 1} fault={fault} />
        </button>
        <Menu
          label={t.actions(index + 1)}
          items={[
            !full && {
              label: t.duplicate,
              icon: Copy,
              onSelect: () => list.duplicate(question, index),
            },
            { label: t.moveTo, icon: ArrowUpDown, onSelect: () => setMoving(true) },
            {
              label: t.remove,
              icon: Trash2,
              danger: true,
              onSelect: () => list.remove(question, index),
            },
          ]}
        />
      </div>
      {open && (
        <QuestionEditor
          value={question}
          onChange={(next) => list.edit(id, next)}
          errors={errors}
          usual={usual}
          unfinished={unfinished}
        />
      )}
      {moving && (
        <MoveDialog last={list.items.length} onMove={move} onClose={() => setMoving(false)} />
      )}
    </>
  );
}

function MoveDialog(props: { last: number; onMove(index: number): void; onClose(): void }) {
  const t = useTexts(texts);
  const [position, setPosition] = useState<number | null>(null);
  const place = position ?? 0;
  return (
    <FormDialog
      title={t.moveTo}
      action={t.move}
      busy={false}
      disabled={!Number.isInteger(place) || place < 1 || place > props.last}
      onSubmit={() => props.onMove(place - 1)}
      onClose={props.onClose}
    >
      <NumberInput label={t.position(props.last)} value={position} onChange={setPosition} />
    </FormDialog>
  );
}
