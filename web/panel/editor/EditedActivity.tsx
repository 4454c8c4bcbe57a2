/** An activity as an editor sees it. The draft lives here, so it lasts across the tabs. */

import { useEffect, useLayoutEffect } from "preact/hooks";
import { useObservable } from "../../shell/observable";
import { useLoad } from "../../shell/requests";
import { useLanguage } from "../../shell/texts";
import { ActivityFrame, type ActivityScreenProps } from "../activities/ActivityFrame";
import { activitiesApi } from "../activities/api";
import { Awaited, Missing } from "../Missing";
import type { FieldSchema } from "../manifest";
import { type Draft, openDraft } from "./draft";
import { Editor } from "./Editor";
import { EditorActions } from "./EditorActions";
import { DraftContext } from "./useDraft";

export function EditedActivity(props: ActivityScreenProps) {
  const { staff, event } = props.place;
  const loaded = useLoad(async () => {
    const api = activitiesApi(staff, props.game.slug);
    const [schema, draft] = await Promise.all([
      api.schema(),
      openDraft(api, props.id, staff.member.id),
    ]);
    return { schema, draft };
  }, [staff.token]);
  if (!loaded.data) return <Awaited {...loaded} />;
  if (loaded.data.draft.state.get().activity.event_id !== event.id) return <Missing />;
  return <Opened {...props} {...loaded.data} />;
}

function Opened(props: ActivityScreenProps & { schema: FieldSchema; draft: Draft }) {
  const { schema, draft, game, tab } = props;
  const { activity } = useObservable(draft.state);
  const language = useLanguage();
  useLayoutEffect(() => draft.close, [draft]);
  // Other tabs work from the saved draft, and the server words its errors in one language.
  useEffect(() => void draft.flush(), [tab, language]);
  return (
    <DraftContext.Provider value={draft}>
      <ActivityFrame
        {...props}
        activity={activity}
        actions={<EditorActions {...props} />}
        editor={<Editor schema={schema} draft={draft} game={game.slug} />}
      />
    </DraftContext.Provider>
  );
}
