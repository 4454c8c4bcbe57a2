import { h, type JSX } from "preact";

/** An element and its attributes, or just the data of a path. */
export type Stroke = string | [tag: string, attributes: Record<string, string>];

/** Draws a Lucide icon. The build puts this in place of Lucide's own, larger component. */
export const icon = (strokes: Stroke[]) => (props: JSX.SVGAttributes<SVGSVGElement>) =>
  h(
    "svg",
    {
      width: 24,
      height: 24,
      viewBox: "0 0 24 24",
      fill: "none",
      stroke: "currentColor",
      "stroke-width": 2,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
      "aria-hidden": props["aria-label"] ? undefined : true,
      ...props,
      class: props.class ? `lucide ${props.class}` : "lucide",
    },
    strokes.map((stroke) => (typeof stroke === "string" ? h("path", { d: stroke }) : h(...stroke))),
  );
