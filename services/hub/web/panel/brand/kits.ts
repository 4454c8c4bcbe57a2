import type { Brand } from "@web/brand/brand";
import { usePanel } from "@web/panel/context";
import { resolveSchema } from "@web/panel/form/schema";
import type { FieldSchema } from "@web/panel/manifest";
import { createApi, dataOf } from "@web/shell/api";
import { useLoad } from "@web/shell/requests";
import { useEffect, useState } from "preact/hooks";
import type { components, paths } from "../../api.generated";

export type Kit = components["schemas"]["Kit"];

const ONE = "/api/v1/hub/brands/{brand_id}";

/** An organisation's kits and what can be done to them. The list stays up while it refreshes. */
export function useKits(organisationId: string) {
  const api = createApi<paths>(usePanel().staff.token);
  const list = async () => {
    const query = { organisation_id: organisationId };
    const { brands, form } = await dataOf(api.GET("/api/v1/hub/brands", { params: { query } }));
    return { kits: brands, schema: resolveSchema(form as FieldSchema) };
  };
  const { data, problem, reload } = useLoad(list, [organisationId]);
  const [fresher, setFresher] = useState<typeof data>();
  useEffect(() => setFresher(undefined), [organisationId]);

  async function refresh(): Promise<Kit[]> {
    const listed = await list();
    setFresher(listed);
    return listed.kits;
  }
  async function thenRefresh<T>(call: Promise<T>): Promise<T> {
    const result = await call;
    await refresh();
    return result;
  }
  const at = (id: string) => ({ path: { brand_id: id } });
  return {
    data: fresher ?? data,
    problem,
    reload,
    refresh,
    create(name: string, brand: Brand): Promise<Kit> {
      const body = { name, brand, organisation_id: organisationId };
      return thenRefresh(dataOf(api.POST("/api/v1/hub/brands", { body })));
    },
    save: (id: string, body: components["schemas"]["KitChanges"]) =>
      thenRefresh(dataOf(api.PUT(ONE, { params: at(id), body }))),
    remove: (id: string) => thenRefresh(api.DELETE(ONE, { params: at(id) })),
    apply(eventId: string, id: string | null) {
      const request = { params: { path: { event_id: eventId } }, body: { brand_id: id } };
      return thenRefresh(api.PUT("/api/v1/hub/events/{event_id}/brand", request));
    },
  };
}

export type Kits = ReturnType<typeof useKits>;
