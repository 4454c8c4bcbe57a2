/** The question bank's calls. */

import type { Question } from "@web/questions/editing/question";
import { dataOf } from "@web/shell/api";
import type { Language } from "@web/shell/texts";
import type { components } from "../api.generated";
import { trivia } from "../room";

type Sent = components["schemas"]["Entry"];
export type Stored = components["schemas"]["StoredEntry"];
export type Category = components["schemas"]["Category"];

export interface Entry {
  language: Language;
  category: string;
  question: Question;
}

export interface Filter {
  search?: string;
  language?: Language;
  category?: string;
}

export const LANGUAGES = { es: "Español", en: "English" };

const LARGEST_PAGE = 1000;

export type Bank = ReturnType<typeof bankOf>;

export function bankOf(token: string) {
  const api = trivia(token);
  const one = (id: string) => ({ params: { path: { question_id: id } } });
  const search = (filter: Filter, offset: number, limit: number) =>
    dataOf(
      api.GET("/api/v1/trivia/bank/questions", { params: { query: { ...filter, offset, limit } } }),
    );
  return {
    search,
    categories: () => dataOf(api.GET("/api/v1/trivia/bank/categories")),
    add: (entry: Entry) => api.POST("/api/v1/trivia/bank/questions", { body: entry as Sent }),
    /** Without a version, it replaces whatever is there. */
    replace: (id: string, entry: Entry, version?: number) =>
      api.PUT("/api/v1/trivia/bank/questions/{question_id}", {
        ...one(id),
        body: { ...(entry as Sent), version },
      }),
    remove: (id: string) => api.DELETE("/api/v1/trivia/bank/questions/{question_id}", one(id)),
    addMany: (entries: Entry[]) =>
      dataOf(api.POST("/api/v1/trivia/bank/imports", { body: { questions: entries as Sent[] } })),
    async everything(filter: Filter): Promise<Entry[]> {
      const rows: Stored[] = [];
      for (let more = true; more; ) {
        const { questions } = await search(filter, rows.length, LARGEST_PAGE);
        rows.push(...questions);
        more = questions.length === LARGEST_PAGE;
      }
      return rows.map(({ language, category, question }) => ({ language, category, question }));
    },
  };
}
