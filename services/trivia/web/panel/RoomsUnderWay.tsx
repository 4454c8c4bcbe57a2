import { LinkButton } from "@web/kit/Button";
import type { EventTabProps } from "@web/panel/manifest";
import { holds } from "@web/panel/staff";
import { useFresh } from "@web/panel/useFresh";
import { dataOf } from "@web/shell/api";
import { defineTexts, useTexts } from "@web/shell/texts";
import { Play } from "lucide-preact";
import { hostPage } from "../hosting";
import { trivia } from "../room";
import "./panel.css";

const texts = defineTexts({
  es: {
    playing: (title: string, code: string) => `«${title}» está en juego, en la partida ${code}.`,
    carryOn: "Seguir dirigiendo",
  },
  en: {
    playing: (title: string, code: string) => `“${title}” is being played, in room ${code}.`,
    carryOn: "Carry on hosting",
  },
});

/** A host who lost their device has a room waiting, and no time to look for it. */
export default function RoomsUnderWay({ staff, event }: EventTabProps) {
  const t = useTexts(texts);
  const params = { path: { event_id: event.id } };
  const { data } = useFresh(
    () => dataOf(trivia(staff.token).GET("/api/v1/trivia/events/{event_id}/rooms", { params })),
    [event.id],
  );
  if (!data || !holds(staff, "editor")) return null;
  return (
    <>
      {data.rooms
        .filter(({ phase }) => phase !== "lobby" && phase !== "finished")
        .map(({ id, title, code }) => (
          <div key={id} class="panel-card trivia-under-way">
            <b>{t.playing(title, code)}</b>
            <LinkButton icon={Play} href={hostPage(id)}>
              {t.carryOn}
            </LinkButton>
          </div>
        ))}
    </>
  );
}
