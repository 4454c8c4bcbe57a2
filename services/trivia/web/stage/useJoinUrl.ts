import { sendRequest } from "@web/shell/http";
import { useLoad } from "@web/shell/requests";

/** The code's short link. Hub knows the address that phones can reach, which may not be ours. */
export function useJoinUrl(code: string): string {
  const { data } = useLoad(async (): Promise<{ url: string }> => {
    return (await sendRequest(new Request(`/api/v1/hub/codes/${code}`))).json();
  }, [code]);
  return data?.url ?? `${location.origin}/j/${code}`;
}
