/** The brand's colours, for a canvas, which cannot read CSS variables by itself. */
export function paletteOf(element: Element) {
  const style = getComputedStyle(element);
  const token = (name: string) => style.getPropertyValue(`--${name}`).trim();
  return {
    primary: token("primary"),
    onPrimary: token("on-primary"),
    secondary: token("secondary"),
    header: token("header"),
    accent: token("button"),
    font: token("font-display"),
    sides: [token("option-1"), token("option-2")] as const,
  };
}

export type Palette = ReturnType<typeof paletteOf>;
