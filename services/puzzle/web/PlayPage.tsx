import { ActivityPage, type Play } from "@web/engine/ActivityPage";
import type { PageProps } from "@web/shell/manifest";
import { Art } from "./Art";
import { Board } from "./play/Board";
import { End } from "./play/End";
import { Choosing, Looking, Preparing } from "./play/Opening";
import { useImages } from "./play/useImages";
import type { Action, GameProps, View } from "./view";

function Playing(props: GameProps) {
  const { jigsaw, phase } = props.play.view;
  const images = useImages(jigsaw);
  if (!jigsaw) return <Choosing {...props} />;
  if (phase === "loading" || images.failed) return <Preparing {...props} images={images} />;
  const Screen = phase === "looking" ? Looking : Board;
  return <Screen {...props} jigsaw={jigsaw} />;
}

/** Long enough to enjoy the finished picture. */
const linger = ({ ending }: Play<View>) => (ending === "completed" ? 1800 : 0);

export default function PlayPage({ params, query }: PageProps<"id">) {
  return (
    <ActivityPage<View, Action>
      game="puzzle"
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
