import { TextArea } from "@web/kit/TextArea";
import type { EditorProps } from "@web/panel/manifest";
import { useState } from "preact/hooks";

const linesOf = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);
const plain = (lines: string[]) => lines.join("\n").replace(/[^\S\n]+/g, " ");

/** A list that can be pasted from a spreadsheet's column. */
export default function ListEditor({
  value,
  onChange,
  label,
  help,
  errors,
}: EditorProps<string[]>) {
  const [typed, setTyped] = useState("");
  const [at, problem] = Object.entries(errors)[0] ?? [];
  return (
    <TextArea
      label={label}
      help={help}
      error={at ? `${value[Number(at)]}: ${problem}` : problem}
      rows={6}
      // The blank line that is being begun is not in the value yet.
      value={plain(linesOf(typed)) === plain(value) ? typed : value.join("\n")}
      onChange={(text) => {
        setTyped(text);
        onChange(linesOf(text));
      }}
    />
  );
}
