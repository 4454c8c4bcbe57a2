import { ActivityStage } from "@web/engine/ActivityStage";
import type { PageProps } from "@web/shell/manifest";
import { Art } from "./Art";

export default function StagePage({ params, query }: PageProps<"id">) {
  return <ActivityStage game="puzzle" id={params.id} query={query} Art={Art} />;
}
