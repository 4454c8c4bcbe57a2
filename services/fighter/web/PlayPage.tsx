import { ActivityPage } from "@web/engine/ActivityPage";
import { Loading } from "@web/kit/Spinner";
import { ErrorState } from "@web/kit/States";
import type { PageProps } from "@web/shell/manifest";
import { useLoad } from "@web/shell/requests";
import { Art } from "./Art";
import { ActivityId } from "./activityId";
import type { Action, GameProps, View } from "./view";

const fetchScreens = () => import("./menu/screens");

const deferred = (name: "Menu" | "End") => (props: GameProps) => {
  const { data, problem } = useLoad(fetchScreens, []);
  // A browser remembers a failed import until the page is loaded again.
  if (problem) return <ErrorState problem={problem} onRetry={() => location.reload()} />;
  const Screen = data?.[name];
  return Screen ? <Screen {...props} /> : <Loading />;
};

const [Menu, End] = [deferred("Menu"), deferred("End")];

/** Long enough to read who won. */
const linger = () => 1500;

export default function PlayPage({ params, query }: PageProps<"id">) {
  return (
    <ActivityId.Provider value={params.id}>
      <ActivityPage<View, Action>
        game="fighter"
        id={params.id}
        query={query}
        Board={Menu}
        End={End}
        Art={Art}
        linger={linger}
        wide
      />
    </ActivityId.Provider>
  );
}
