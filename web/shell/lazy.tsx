import type { ComponentType } from "preact";
import { ErrorState } from "../kit/States";
import { ownProblem } from "./problem";
import { useLoad } from "./requests";

/** A component that few players open, such as a dialog. It is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return (props: Props) => {
    const { data: Part, problem } = useLoad(load, []);
    // A browser remembers a failed import until the page is loaded again.
    if (problem) {
      return <ErrorState problem={ownProblem("network")} onRetry={() => location.reload()} />;
    }
    return Part ? <Part {...props} /> : null;
  };
}
