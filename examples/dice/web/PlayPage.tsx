import { ActivityPage } from "@web/engine/ActivityPage";
import type { PageProps } from "@web/shell/manifest";
import { Board } from "./play/Board";
import { End } from "./play/End";
import type { Action, View } from "./view";

export default function PlayPage({ params, query }: PageProps<"id">) {
  return (
    <ActivityPage<View, Action> game="dice" id={params.id} query={query} Board={Board} End={End} />
  );
}
