import { ActivityStage } from "@web/engine/ActivityStage";
import type { PageProps } from "@web/shell/manifest";
import { useLoad } from "@web/shell/requests";
import { Art } from "./Art";

export default function SoloStage({ params: { id }, query }: PageProps<"id">) {
  const previewing = query.get("preview") === "1";
  const { data, problem } = useLoad(
    async () => (previewing ? import("../stage/StagePreview") : null),
    [previewing],
  );
  const poster = <ActivityStage game="trivia" id={id} query={query} Art={Art} />;
  if (!previewing || problem) return poster;
  return data ? <data.default id={id} poster={poster} /> : null;
}
