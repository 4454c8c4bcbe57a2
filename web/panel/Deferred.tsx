import type { ComponentType } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Loading } from "../kit/Spinner";
import { ErrorState } from "../kit/States";
import type { Lazy } from "../shell/manifest";
import { ownProblem } from "../shell/problem";
import { useLoad } from "../shell/requests";

const loaded = new WeakMap<object, unknown>();

/** A part that is fetched when first shown. If it fails, the rest of the panel still works. */
export function Deferred<Props extends object>(part: { load: Lazy<Props>; props: Props }) {
  const { load, props } = part;
  const { problem } = useLoad(async () => {
    if (!loaded.has(load)) loaded.set(load, (await load()).default);
  }, [load]);
  const [crash] = useErrorBoundary((error) => console.error(error));
  const failure = crash ? ownProblem("unexpected") : problem && ownProblem("network");
  if (failure) return <ErrorState problem={failure} onRetry={() => location.reload()} />;
  const Part = loaded.get(load) as ComponentType<Props> | undefined;
  return Part ? <Part {...props} /> : <Loading />;
}
