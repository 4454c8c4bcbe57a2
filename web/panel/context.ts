import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { PanelEvent, PanelPageProps } from "./manifest";

export interface PanelPlace extends PanelPageProps {
  /** Present on an event's pages. */
  event?: PanelEvent;
}

export const PanelContext = createContext<PanelPlace | null>(null);

export function usePanel(): PanelPlace {
  const place = useContext(PanelContext);
  if (!place) throw new Error("usePanel needs the panel around it");
  return place;
}
