import { useLayoutEffect } from "preact/hooks";

/** Dress the document while a layout is mounted; "play" is the default. */
export function useTheme(theme: "stage" | "panel"): void {
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    return () => {
      document.documentElement.dataset.theme = "play";
    };
  }, [theme]);
}
