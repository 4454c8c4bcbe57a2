import type { Icon } from "./icons";
import "./OptionIcon.css";

/** Each drawing is a file that the build writes, so a phone fetches only those that it shows. */
export function OptionIcon({ name }: { name: Icon }) {
  const drawing = `url(/static/${import.meta.env.ICON_FILES}-${name}.svg)`;
  return <span class="lucide option-icon" style={{ "--drawing": drawing }} />;
}
