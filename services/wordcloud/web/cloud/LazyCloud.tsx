import { Loading } from "@web/kit/Spinner";
import { ErrorState } from "@web/kit/States";
import { useLoad } from "@web/shell/requests";
import type { CloudProps } from "./Cloud";

/** The form does not wait for the layout's code, nor for the first frame. */
export function LazyCloud(props: Omit<CloudProps, "cloud"> & Partial<Pick<CloudProps, "cloud">>) {
  const { data, problem } = useLoad(() => import("./Cloud"), []);
  if (problem) return <ErrorState problem={problem} onRetry={() => location.reload()} />;
  return data && props.cloud ? <data.default {...props} cloud={props.cloud} /> : <Loading />;
}
