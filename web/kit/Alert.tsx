import { CircleAlert, CircleCheck, Info } from "lucide-preact";
import type { ComponentChildren } from "preact";
import "./feedback.css";

const ICONS = { wrong: CircleAlert, right: CircleCheck, info: Info };

export type Tone = keyof typeof ICONS;

/** Renders nothing without children, so `<Alert>{problem?.detail}</Alert>` needs no guard. */
export function Alert(props: { tone?: Tone; id?: string; children?: ComponentChildren }) {
  const { tone = "wrong", id, children } = props;
  if (!children) return null;
  const Icon = ICONS[tone];
  return (
    <div id={id} class={`alert tone-${tone}`} role={tone === "wrong" ? "alert" : "status"}>
      <Icon aria-hidden />
      <span>{children}</span>
    </div>
  );
}
