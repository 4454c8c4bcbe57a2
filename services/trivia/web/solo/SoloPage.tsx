import { ActivityPage } from "@web/engine/ActivityPage";
import { preloadSmallKinds } from "@web/questions/kinds";
import type { PageProps } from "@web/shell/manifest";
import { useEffect } from "preact/hooks";
import { Art } from "./Art";
import { Board } from "./Board";
import { End } from "./End";
import type { Action, RunView } from "./run";
import "./solo.css";

export default function SoloPage({ params: { id }, query }: PageProps<"id">) {
  useEffect(preloadSmallKinds, []);
  return (
    <ActivityPage<RunView, Action>
      game="trivia"
      id={id}
      query={query}
      Art={Art}
      Board={Board}
      End={End}
      linger={() => null}
      hidesFinalPoints={({ view }) => !view.display.show_score}
      hidesRanking={({ view: { display } }) =>
        !(display.show_score && display.show_time && display.show_right)
      }
    />
  );
}
