import { ActivityPage } from "@web/engine/ActivityPage";
import type { PageProps } from "@web/shell/manifest";
import { useMemo, useState } from "preact/hooks";
import { Art } from "./Art";
import { Board } from "./play/Board";
import { End } from "./play/End";
import { watched } from "./play/watched";
import type { Action, View } from "./view";
import "./play/play.css";

export default function PlayPage({ params: { id }, query }: PageProps<"id">) {
  // A reset deletes the play, so the page starts afresh.
  const [round, setRound] = useState(0);
  const screens = useMemo(() => {
    const restart = () => setRound((last) => last + 1);
    return { Board: watched(Board, id, restart), End: watched(End, id, restart) };
  }, [id]);
  return (
    <ActivityPage<View, Action> key={round} game="polls" {...{ id, query, Art }} {...screens} />
  );
}
