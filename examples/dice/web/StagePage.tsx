import { ActivityStage } from "@web/engine/ActivityStage";
import type { PageProps } from "@web/shell/manifest";

export default function StagePage({ params, query }: PageProps<"id">) {
  return <ActivityStage game="dice" id={params.id} query={query} />;
}
