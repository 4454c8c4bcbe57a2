import { useEffect } from "preact/hooks";
import { observable, useObservable } from "./observable";
import { readStored, writeStored } from "./storage";

export type Language = "es" | "en";
export type Texts<T> = Record<Language, T>;

const isLanguage = (value: unknown): value is Language => value === "es" || value === "en";

function preferredLanguage(): Language {
  const browser = globalThis.navigator?.languages ?? [];
  return (
    [readStored("language"), ...browser.map((tag) => tag.slice(0, 2))].find(isLanguage) ?? "es"
  );
}

const language = observable(preferredLanguage());

export const currentLanguage = language.get;
export const useLanguage = () => useObservable(language);

export function setLanguage(chosen: Language): void {
  writeStored("language", chosen);
  language.set(chosen);
}

/** Spanish sets the shape; a key missing from either language is a type error. */
export function defineTexts<T>(texts: { es: T; en: NoInfer<T> }): Texts<T> {
  return texts;
}

export function useTexts<T>(texts: Texts<T>): T {
  return texts[useLanguage()];
}

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Engage Hub` : "Engage Hub";
  }, [title]);
}

// Plain "es" leaves four-digit numbers ungrouped, which looks wrong in a column of scores.
const numberFormats = { es: new Intl.NumberFormat("es-CO"), en: new Intl.NumberFormat("en") };

export const formatNumber = (value: number) => numberFormats[language.get()].format(value);
