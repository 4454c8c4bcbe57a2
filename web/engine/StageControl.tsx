import { Eye, EyeOff, MonitorOff, MonitorPlay, Presentation, RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import type { components, paths } from "../../services/hub/web/api.generated";
import { Alert } from "../kit/Alert";
import { Button, LinkButton } from "../kit/Button";
import { CopyButton } from "../kit/CopyButton";
import { Select } from "../kit/choices";
import { ConfirmDialog } from "../panel/ConfirmDialog";
import { Menu } from "../panel/Menu";
import type { EventTabProps } from "../panel/manifest";
import { holds } from "../panel/staff";
import { createApi } from "../shell/api";
import { asProblem, type Problem } from "../shell/problem";
import { defineTexts, useLanguage, useTexts } from "../shell/texts";
import { gameNamed } from "./addresses";
import { useEventChannel } from "./eventChannel";
import { useStageLink } from "./stageLink";
import "./StageControl.css";

type Changes = components["schemas"]["StageChanges"];

const texts = defineTexts({
  es: {
    stage: "Proyector",
    help: "Los teléfonos siguen lo que pongas en la pantalla grande.",
    blanked: "Todas las pantallas del evento están en negro.",
    showing: "En pantalla",
    welcome: "Bienvenida con el QR",
    ranking: "Ranking general",
    room: "Partida en vivo",
    open: "Abrir proyector",
    copy: "Copiar enlace",
    blank: "Poner en negro",
    restore: "Volver a mostrar",
    more: "Más acciones del proyector",
    renew: "Renovar los enlaces",
    askRenew: "¿Renovar los enlaces de proyector?",
    renewing:
      "Hazlo si uno llegó a quien no debía. Todas las pantallas del evento se detendrán hasta que abras en ellas su enlace nuevo. El código y el QR no cambian.",
  },
  en: {
    stage: "Stage",
    help: "Phones follow what you put on the big screen.",
    blanked: "All of the event's stages are blank.",
    showing: "On stage",
    welcome: "Welcome, with the QR",
    ranking: "General ranking",
    room: "Live room",
    open: "Open stage",
    copy: "Copy link",
    blank: "Blank",
    restore: "Show again",
    more: "More stage actions",
    renew: "Renew the links",
    askRenew: "Renew the stage links?",
    renewing:
      "Do this if one has reached the wrong hands. All of the event's stages stop until you open their new link on them. The code and the QR stay the same.",
  },
});

/** The panel's remote for an event's stage. Everyone who has it open sees the same state. */
export default function StageControl({ staff, event }: EventTabProps) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { frames, fatal } = useEventChannel(event.id, staff.token);
  const link = useStageLink(staff.token, event, `/stage/events/${event.id}`);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [renewing, setRenewing] = useState(false);
  const onStage = frames.event?.on_stage;
  const [asked, setAsked] = useState<{ show: string; after: number }>();
  const blank = frames.blank?.blank ?? false;

  async function change(body: Changes): Promise<void> {
    setProblem(null);
    if (body.show && onStage) setAsked({ show: body.show, after: onStage.cue });
    const params = { path: { event_id: event.id } };
    try {
      await createApi<paths>(staff.token).PATCH("/api/v1/hub/events/{event_id}/stage", {
        params,
        body,
      });
    } catch (error) {
      setAsked(undefined);
      setProblem(asProblem(error));
    }
  }

  async function renew(): Promise<void> {
    const params = { path: { event_id: event.id } };
    await createApi<paths>(staff.token).POST("/api/v1/hub/events/{event_id}/stage-token", {
      params,
    });
    link.reload();
  }

  const options = [
    { value: "welcome", label: t.welcome },
    { value: "ranking", label: t.ranking },
    ...(frames.programme?.offers ?? []).map(({ id, game, target, title }) => {
      const kind = target === "room" ? t.room : gameNamed(game)?.name[language];
      return { value: id, label: kind && kind !== title ? `${title} · ${kind}` : title };
    }),
  ];
  // A finished room is no longer offered, but its podium stays up until staff move on.
  if (onStage?.id && !options.some(({ value }) => value === onStage.id)) {
    options.push({ value: onStage.id, label: onStage.title ?? "" });
  }
  const current = onStage?.id ?? onStage?.kind ?? "welcome";
  const Icon = blank ? MonitorOff : Presentation;
  return (
    <section class="panel-card stage-control" aria-label={t.stage} data-blanked={blank}>
      <div class="stage-control-about">
        <span class="stage-control-screen">
          <Icon aria-hidden />
        </span>
        <div>
          <h2>{t.stage}</h2>
          <p class="muted" aria-live="polite">
            {blank ? t.blanked : t.help}
          </p>
        </div>
      </div>
      {holds(staff, "editor") && (
        <fieldset class="stage-control-remote" disabled={!onStage}>
          <Select
            label={t.showing}
            options={options}
            value={asked && asked.after === onStage?.cue ? asked.show : current}
            onChange={(show) => change({ show })}
          />
          <Button
            size="small"
            variant={blank ? "primary" : "secondary"}
            icon={blank ? Eye : EyeOff}
            onClick={() => change({ blank: !blank })}
          >
            {blank ? t.restore : t.blank}
          </Button>
        </fieldset>
      )}
      {link.data && (
        <div class="panel-actions">
          <LinkButton
            variant="secondary"
            size="small"
            icon={MonitorPlay}
            href={link.data.here}
            target="_blank"
            rel="noopener"
          >
            {t.open}
          </LinkButton>
          <CopyButton size="small" text={link.data.anywhere} label={t.copy} />
          <Menu
            label={t.more}
            items={[
              holds(staff, "editor") && {
                label: t.renew,
                icon: RefreshCw,
                onSelect: () => setRenewing(true),
              },
            ]}
          />
        </div>
      )}
      <Alert>{(problem ?? fatal ?? link.problem)?.detail}</Alert>
      {renewing && (
        <ConfirmDialog
          title={t.askRenew}
          action={t.renew}
          onConfirm={renew}
          onClose={() => setRenewing(false)}
        >
          {t.renewing}
        </ConfirmDialog>
      )}
    </section>
  );
}
