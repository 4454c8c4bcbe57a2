import { ActivityPage, type Play } from "@web/engine/ActivityPage";
import type { PageProps } from "@web/shell/manifest";
import { Art } from "./Art";
import { Board } from "./play/Board";
import { End } from "./play/End";
import { LevelPicker } from "./play/LevelPicker";
import type { Action, GameProps, View } from "./view";

function Playing(props: GameProps) {
  return props.play.view.level ? <Board {...props} /> : <LevelPicker {...props} />;
}

/** Long enough to see the last two cards. */
function linger({ view: { motion } }: Play<View>): number {
  return (
    motion.flip_ms + Math.max(motion.miss_ms, motion.effects === "none" ? 0 : motion.effect_ms)
  );
}

export default function PlayPage({ params, query }: PageProps<"id">) {
  return (
    <ActivityPage<View, Action>
      game="memory"
      id={params.id}
      query={query}
      Board={Playing}
      End={End}
      Art={Art}
      linger={linger}
      wide
      fill
    />
  );
}
