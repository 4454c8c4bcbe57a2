import { useStageLink } from "@web/engine/stageLink";
import { Button } from "@web/kit/Button";
import { CopyButton } from "@web/kit/CopyButton";
import { JoinCode } from "@web/kit/Join";
import { Badge } from "@web/kit/marks";
import { announce, hub, ofEvent } from "@web/panel/hub";
import { ConfirmDialog, Menu } from "@web/panel/layout";
import type { EventTabProps } from "@web/panel/manifest";
import { navigate } from "@web/shell/router";
import { defineTexts, formatNumber, useTexts } from "@web/shell/texts";
import { CircleStop, Play, Presentation } from "lucide-preact";
import { useState } from "preact/hooks";
import { hostPage } from "../hosting";
import { sendCommand } from "../room";
import type { ListedRoom, Rooms } from "./useRooms";

const texts = defineTexts({
  es: {
    lobby: "En sala de espera",
    playing: "En juego",
    players: (n: number) => (n === 1 ? "1 jugador" : `${formatNumber(n)} jugadores`),
    host: "Dirigir",
    carryOn: "Seguir dirigiendo",
    show: "Poner en pantalla",
    shown: "La partida está en el proyector del evento.",
    onStage: "En pantalla",
    link: "Copiar enlace de proyector",
    actions: (code: string) => `Acciones de la partida ${code}`,
    end: "Terminar partida",
    endAsk: "¿Terminar la partida?",
    endLead: "Todos pasarán a los resultados. Los puntos ya ganados se conservan.",
  },
  en: {
    lobby: "In the lobby",
    playing: "Playing",
    players: (n: number) => (n === 1 ? "1 player" : `${formatNumber(n)} players`),
    host: "Host",
    carryOn: "Carry on hosting",
    show: "Put on stage",
    shown: "The room is on the event's stage.",
    onStage: "On stage",
    link: "Copy stage link",
    actions: (code: string) => `Actions for room ${code}`,
    end: "End game",
    endAsk: "End the game?",
    endLead: "Everyone goes to the results. Points already earned are kept.",
  },
});

export function RunningRoom(props: EventTabProps & { room: ListedRoom; rooms: Rooms }) {
  const { staff, event, room, rooms } = props;
  const t = useTexts(texts);
  const [ending, setEnding] = useState(false);
  const link = useStageLink(staff.token, event, `/stage/trivia/rooms/${room.id}`);
  const waiting = room.phase === "lobby";
  const onStage = rooms.onStage === room.id;
  const putOnStage = () =>
    hub(staff).PATCH("/api/v1/hub/events/{event_id}/stage", {
      ...ofEvent(event.id),
      body: { show: room.id },
    });

  async function end(): Promise<void> {
    await sendCommand({ id: room.id, token: staff.token }, { type: "end" });
    await rooms.reload();
  }

  return (
    <article class="panel-card trivia-room" aria-label={`${room.title} ${room.code}`}>
      <JoinCode code={room.code} />
      <div class="trivia-room-about">
        <h3 class="truncate">{room.title}</h3>
        <p>
          <Badge tone={waiting ? "info" : "right"}>{waiting ? t.lobby : t.playing}</Badge>
          {onStage && <Badge icon={Presentation}>{t.onStage}</Badge>}
          <span class="muted">{t.players(room.players)}</span>
        </p>
      </div>
      <div class="panel-actions">
        <Button icon={Play} onClick={() => navigate(hostPage(room.id))}>
          {waiting ? t.host : t.carryOn}
        </Button>
        {!onStage && (
          <Button
            variant="secondary"
            icon={Presentation}
            disabled={!rooms.isOffered(room.id)}
            onClick={() => announce(putOnStage, t.shown)}
          >
            {t.show}
          </Button>
        )}
        {link.data && <CopyButton text={link.data.anywhere} label={t.link} />}
        <Menu
          label={t.actions(room.code)}
          items={[
            { label: t.end, icon: CircleStop, danger: true, onSelect: () => setEnding(true) },
          ]}
        />
      </div>
      {ending && (
        <ConfirmDialog
          title={t.endAsk}
          action={t.end}
          danger
          onConfirm={end}
          onClose={() => setEnding(false)}
        >
          {t.endLead}
        </ConfirmDialog>
      )}
    </article>
  );
}
