import { defineTexts, useTexts } from "@web/shell/texts";

const shippedCategories = defineTexts({
  es: {
    arts: "Arte",
    food: "Comida",
    geography: "Geografía",
    history: "Historia",
    nature: "Naturaleza",
    science: "Ciencia",
    sports: "Deportes",
    technology: "Tecnología",
  },
  en: {
    arts: "Arts",
    food: "Food",
    geography: "Geography",
    history: "History",
    nature: "Nature",
    science: "Science",
    sports: "Sports",
    technology: "Technology",
  },
});

/** A shipped category is stored under one key in both languages; any other, as it was typed. */
export function useCategoryLabels() {
  const labels = new Map(Object.entries(useTexts(shippedCategories)));
  return {
    labelOf: (name: string) => labels.get(name) ?? name,
    nameOf: (label: string) =>
      [...labels].find(([, shown]) => shown === label.trim())?.[0] ?? label,
  };
}
