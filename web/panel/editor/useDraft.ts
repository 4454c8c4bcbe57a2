import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Draft } from "./draft";

export const DraftContext = createContext<Draft | null>(null);

/** For a tab that changes a setting. Null for a viewer, who has no draft. */
export const useDraft = () => useContext(DraftContext);
