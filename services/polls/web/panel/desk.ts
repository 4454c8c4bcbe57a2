import { useFresh } from "@web/panel/useFresh";
import { createApi, dataOf } from "@web/shell/api";
import { useEffect } from "preact/hooks";
import type { components, paths } from "../api.generated";
import type { Changes } from "../view";

const REFRESH_MS = 1500;
const POLL = "/api/v1/polls/activities/{activity_id}";

export type Status = "held" | "shown" | "rejected";
export type Group = components["schemas"]["Group"];
export type Desk = ReturnType<typeof deskOf>;

/** The calls with which staff run one poll. */
export function deskOf(token: string, id: string) {
  const api = createApi<paths>(token);
  const path = { activity_id: id };
  return {
    read: () => dataOf(api.GET(`${POLL}/controls`, { params: { path } })),
    change: (body: Changes) => api.PATCH(`${POLL}/controls`, { params: { path }, body }),
    reset: () => api.POST(`${POLL}/reset`, { params: { path } }),
    texts: (query: { question: string; status: Status; limit: number }) =>
      dataOf(api.GET(`${POLL}/texts`, { params: { path, query } })),
    decide: ({ id: text_id }: Group, approved: boolean) =>
      api.PATCH(`${POLL}/texts/{text_id}`, {
        params: { path: { ...path, text_id } },
        body: { approved },
      }),
  };
}

/** Hidden counts and held text never travel on the live channel, so staff ask for them. */
export function useRefreshed<T>(load: () => Promise<T>, keys: readonly unknown[]) {
  const fresh = useFresh(load, keys);
  useEffect(() => {
    let left = false;
    async function again(): Promise<void> {
      if (!document.hidden) await fresh.reload();
      if (!left) timer = setTimeout(again, REFRESH_MS);
    }
    let timer = setTimeout(again, REFRESH_MS);
    return () => {
      left = true;
      clearTimeout(timer);
    };
  }, keys);
  return fresh;
}
