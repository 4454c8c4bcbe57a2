import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { useDraft } from "@web/panel/editor/useDraft";
import { PanelSection } from "@web/panel/layout";
import type { ActivityTabProps } from "@web/panel/manifest";
import { useAction } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import { Plus } from "lucide-preact";
import { trivia } from "../room";
import { RoomList } from "./RoomList";
import { SelfPacing } from "./SelfPacing";
import { useRooms } from "./useRooms";

const texts = defineTexts({
  es: {
    title: "Partidas en vivo",
    lead: "Todos responden a la vez desde su teléfono, y tú marcas el ritmo.",
    open: "Abrir partida",
    hint: "Cada partida tiene su propio código y sus propios resultados.",
    unpublished: "Publica la trivia para poder abrir una partida.",
    changed: "Hay cambios sin publicar. Una partida que abras ahora usará la versión publicada.",
  },
  en: {
    title: "Live rooms",
    lead: "Everyone answers at once on their phone, and you set the pace.",
    open: "Open a room",
    hint: "Each room has its own code and its own results.",
    unpublished: "Publish the trivia to open a room.",
    changed: "There are unpublished changes. A room opened now plays the published version.",
  },
});

export default function ActivityRooms(props: ActivityTabProps) {
  const { staff, activity } = props;
  const t = useTexts(texts);
  const rooms = useRooms(props);
  const published = activity.revision !== null;
  const opening = useAction(async () => {
    const params = { path: { activity_id: activity.id } };
    await trivia(staff.token).POST("/api/v1/trivia/activities/{activity_id}/rooms", { params });
    await rooms.reload();
  });
  const open = (
    <Button icon={Plus} disabled={!published} busy={opening.busy} onClick={opening.run}>
      {t.open}
    </Button>
  );
  const draft = useDraft();
  const own = rooms.all?.filter((room) => room.activity_id === activity.id) ?? [];
  const hosted = own.length > 0 && own.every(({ phase }) => phase === "finished");
  return (
    <>
      <PanelSection title={t.title} description={t.lead} actions={open}>
        <Alert>{opening.problem?.detail}</Alert>
        <Alert tone="info">
          {published && activity.revision !== activity.version && t.changed}
        </Alert>
        <RoomList
          {...props}
          rooms={rooms}
          activityId={activity.id}
          hint={published ? t.hint : t.unpublished}
        />
      </PanelSection>
      {draft && published && rooms.all && (
        <SelfPacing
          {...props}
          draft={draft}
          offered={rooms.isOffered(activity.id)}
          hosted={hosted}
        />
      )}
    </>
  );
}
