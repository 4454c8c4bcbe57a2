import { ActivityPage, type PlayProps } from "@web/engine/ActivityPage";
import type { PageProps } from "@web/shell/manifest";
import { useTexts } from "@web/shell/texts";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Art } from "./Art";
import { EntryForm } from "./play/EntryForm";
import { PhoneCloud } from "./play/PhoneCloud";
import { texts } from "./texts";
import type { Action, View } from "./view";
import "@web/kit/fields.css";
import "./play/play.css";

const ActivityId = createContext("");

function Playing(props: PlayProps<View, Action>) {
  const t = useTexts(texts);
  const game = { ...props, activityId: useContext(ActivityId) };
  const { ending, view } = props.play;
  return (
    <div class="cloud-play">
      <h1 dir="auto">{ending ? view.messages.closing || t.thanks : view.look.prompt}</h1>
      {ending ? (
        <p class="cloud-asked muted" dir="auto">
          {view.look.prompt}
        </p>
      ) : (
        <EntryForm {...game} />
      )}
      <PhoneCloud {...game} />
    </div>
  );
}

export default function PlayPage({ params, query }: PageProps<"id">) {
  return (
    <ActivityId.Provider value={params.id}>
      <ActivityPage<View, Action>
        game="wordcloud"
        id={params.id}
        query={query}
        Board={Playing}
        End={Playing}
        Art={Art}
      />
    </ActivityId.Provider>
  );
}
