import { ArrowUp, Plus, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../../kit/Button";
import { FieldNote, type Labels } from "../../kit/Field";
import { defineTexts, useTexts } from "../../shell/texts";
import { FEWEST_ROWS, MOST_ROWS, moved, without } from "./question";

const texts = defineTexts({
  es: { remove: (name: string) => `Quitar: ${name}`, up: (name: string) => `Subir: ${name}` },
  en: { remove: (name: string) => `Remove: ${name}`, up: (name: string) => `Move up: ${name}` },
});

const TEXTS = "input:not([type])";

interface RowsProps<T> extends Labels {
  items: T[];
  onChange(items: T[]): void;
  render(item: T, index: number): ComponentChildren;
  nameOf(position: number): string;
  blank: T;
  add: string;
  fewest?: number;
  most?: number;
  /** The order matters, so it can be changed. */
  ordered?: boolean;
}

/** A short list of answers. Enter goes to the next text, and adds a row after the last. */
export function Rows<T>(props: RowsProps<T>) {
  const { items, onChange, nameOf, fewest = FEWEST_ROWS, most = MOST_ROWS } = props;
  const t = useTexts(texts);
  const list = useRef<HTMLOListElement>(null);
  const wanted = useRef<number | null>(null);
  useLayoutEffect(() => {
    list.current?.children[wanted.current ?? -1]?.querySelector<HTMLElement>(TEXTS)?.focus();
    wanted.current = null;
  }, [items]);

  function change(next: T[], focusedRow: number): void {
    wanted.current = focusedRow;
    onChange(next);
  }
  const add = () => change([...items, props.blank], items.length);

  function onKeyDown(press: KeyboardEvent): void {
    const inputs = [...(list.current?.querySelectorAll<HTMLInputElement>(TEXTS) ?? [])];
    const at = inputs.indexOf(press.target as HTMLInputElement);
    if (press.key !== "Enter" || press.isComposing || at < 0) return;
    press.preventDefault();
    if (at + 1 < inputs.length) inputs[at + 1]?.focus();
    else if (items.length < most && inputs[at]?.value) add();
  }

  return (
    <fieldset class="field qe-rows">
      <legend class="field-label">{props.label}</legend>
      <FieldNote help={props.help} error={props.error} />
      <ol ref={list} onKeyDown={onKeyDown}>
        {items.map((item, at) => (
          <li key={at}>
            {props.render(item, at)}
            {props.ordered && (
              <IconButton
                icon={ArrowUp}
                label={t.up(nameOf(at + 1))}
                disabled={at === 0}
                onClick={() => change(moved(items, at, at - 1), at - 1)}
              />
            )}
            {items.length > fewest && (
              <IconButton
                icon={Trash2}
                label={t.remove(nameOf(at + 1))}
                onClick={() => change(without(items, at), Math.max(0, at - 1))}
              />
            )}
          </li>
        ))}
      </ol>
      {items.length < most && (
        <div>
          <Button variant="ghost" size="small" icon={Plus} onClick={add}>
            {props.add}
          </Button>
        </div>
      )}
    </fieldset>
  );
}
