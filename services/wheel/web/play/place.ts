import { createContext } from "preact";
import type { Display } from "../view";

/** The activity that a play belongs to. */
export const PlaceContext = createContext<{ id: string; display?: Display | undefined }>({
  id: "",
});
