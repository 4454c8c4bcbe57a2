import { createContext } from "preact";

export const ActivityId = createContext("");
