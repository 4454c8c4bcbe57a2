import { Alert } from "@web/kit/Alert";
import { Button, LinkButton } from "@web/kit/Button";
import { Dialog } from "@web/kit/Dialog";
import { LanguageSwitch } from "@web/kit/LanguageSwitch";
import { Badge } from "@web/kit/marks";
import { useLoad } from "@web/shell/requests";
import { useTexts } from "@web/shell/texts";
import { Ban, Flag, Presentation, Smartphone, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { isQuick, readRoom } from "../room";
import type { RoomView } from "../stage/view";
import { Confirm, type Drastic } from "./Confirm";
import { HandOver } from "./HandOver";
import { order } from "./moves";
import { FlowRules } from "./Rules";
import { texts } from "./texts";

export function MoreDialog({ view, onClose }: { view: RoomView; onClose(): void }) {
  const t = useTexts(texts);
  const { access, frame } = view;
  const [page, setPage] = useState<"menu" | "void" | "handOver">("menu");
  const [drastic, setDrastic] = useState<Drastic | null>(null);
  const { data: room, problem } = useLoad(() => readRoom(access), [frame.index]);
  const running = frame.question !== null;

  if (drastic) {
    return (
      <Confirm {...drastic} access={access} onCancel={() => setDrastic(null)} onDone={onClose} />
    );
  }
  if (page === "handOver") return <HandOver view={view} onClose={onClose} />;
  if (page === "void") {
    const annul = (question: number) =>
      setDrastic({
        verb: t.voidOne,
        warning: t.voidWarning(question + 1),
        command: { type: "void", question },
      });
    return (
      <Dialog key={page} title={t.void} onClose={onClose}>
        <Alert>{problem?.detail}</Alert>
        <ul class="trivia-picks">
          {room?.asked
            .map((wording, index) => (
              <li key={index} class="row">
                <b class="numeric">{index + 1}</b>
                <p dir="auto">{wording}</p>
                {frame.voided.includes(index) ? (
                  <Badge>{t.voidedOne}</Badge>
                ) : (
                  <Button
                    variant="secondary"
                    size="small"
                    aria-label={`${t.voidOne} ${index + 1}`}
                    onClick={() => annul(index)}
                  >
                    {t.voidOne}
                  </Button>
                )}
              </li>
            ))
            .reverse()}
        </ul>
      </Dialog>
    );
  }
  return (
    <Dialog key={page} title={t.more} onClose={onClose}>
      <Alert>{problem?.detail}</Alert>
      {running && (
        <FlowRules
          rules={frame.rules}
          choose={(change) => order(view, { type: "adjust", ...change })}
        />
      )}
      <div class="trivia-menu">
        {room && (
          <LinkButton
            variant="secondary"
            icon={Presentation}
            target="_blank"
            href={`/stage/trivia/rooms/${room.id}#t=${room.stage_token}`}
          >
            {t.openStage}
          </LinkButton>
        )}
        <Button variant="secondary" icon={Smartphone} onClick={() => setPage("handOver")}>
          {t.handOver}
        </Button>
        {frame.index >= 0 && (
          <Button variant="secondary" icon={Ban} onClick={() => setPage("void")}>
            {t.void}
          </Button>
        )}
        {!isQuick(frame) && frame.voided.length <= frame.index && (
          <Button
            variant="secondary"
            icon={Undo2}
            onClick={() =>
              setDrastic({
                verb: t.discard,
                warning: t.discardWarning,
                command: { type: "discard" },
              })
            }
          >
            {t.discard}
          </Button>
        )}
        {frame.phase !== "finished" && (
          <Button
            variant="secondary"
            icon={Flag}
            onClick={() =>
              setDrastic({ verb: t.end, warning: t.endWarning, command: { type: "end" } })
            }
          >
            {t.end}
          </Button>
        )}
      </div>
      <div class="row">
        <p class="field-help">{t.keys}</p>
        <LanguageSwitch />
      </div>
    </Dialog>
  );
}
