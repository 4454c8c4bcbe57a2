import { ActivityStage } from "@web/engine/ActivityStage";
import type { PageProps } from "@web/shell/manifest";
import { Art } from "./Art";

export default function SoloStage({ params: { id }, query }: PageProps<"id">) {
  return <ActivityStage game="trivia" id={id} query={query} Art={Art} />;
}
