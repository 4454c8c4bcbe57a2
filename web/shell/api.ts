import createClient from "openapi-fetch";
import { sendRequest } from "./http";

/** A client typed by a service's generated `paths`. Failures throw a Problem. */
export function createApi<Paths extends object>(token?: string | null) {
  return createClient<Paths>({
    baseUrl: location.origin,
    fetch: (request) => sendRequest(request, { token }),
  });
}

/** The body of a call's reply. Failures throw, so a reply that arrives is a success. */
export async function dataOf<T>(call: Promise<{ data?: T }>): Promise<NonNullable<T>> {
  return (await call).data as NonNullable<T>;
}
