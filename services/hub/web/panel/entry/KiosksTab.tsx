import { Alert } from "@web/kit/Alert";
import { Button, LinkButton } from "@web/kit/Button";
import { CopyButton } from "@web/kit/CopyButton";
import { Select } from "@web/kit/choices";
import { Empty } from "@web/kit/States";
import { hub, ofEvent } from "@web/panel/hub";
import { ConfirmDialog, PanelSection } from "@web/panel/layout";
import type { EventTabProps } from "@web/panel/manifest";
import { useFresh } from "@web/panel/useFresh";
import { dataOf } from "@web/shell/api";
import { KIOSK_PAGE } from "@web/shell/kiosk";
import { useAction } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import { Plus, PowerOff, TabletSmartphone } from "lucide-preact";
import type { RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { renderSVG } from "uqr";
import type { Schemas } from "../people/api";
import { Pending } from "../people/parts";
import { RepeatAdvice } from "./RepeatAdvice";
import "./entry.css";

const KIOSKS = "/api/v1/hub/events/{event_id}/kiosks";

const texts = defineTexts({
  es: {
    title: "Quioscos",
    lead: "Una tableta compartida recibe a un visitante tras otro, aunque se llamen igual. Olvida a cada uno al ver su resultado o tras 30 segundos sin tocarla.",
    offers: "Qué se juega",
    whole: "Todo el evento",
    create: "Crear enlace",
    empty: "Aún no hay quioscos",
    emptyAdvice: "Crea un enlace y ábrelo en cada tableta. No hace falta iniciar sesión en ellas.",
    qr: (title: string) => `QR del quiosco: ${title}`,
    scan: "Escanea el QR con cada tableta. Para sacarla del modo quiosco, abre en ella la dirección del panel.",
    copy: "Copiar enlace",
    here: "Usar este equipo",
    off: "Desactivar",
    offAdvice: "Sus tabletas no dejarán entrar a nadie más. Los datos y los puntos se conservan.",
  },
  en: {
    title: "Kiosks",
    lead: "A shared tablet takes one visitor after another, even with the same name. It forgets each one after their result, or after 30 idle seconds.",
    offers: "What is played",
    whole: "The whole event",
    create: "Create a link",
    empty: "No kiosks yet",
    emptyAdvice: "Create a link and open it on each tablet. Nobody needs to sign in on them.",
    qr: (title: string) => `Kiosk QR: ${title}`,
    scan: "Scan the QR with each tablet. To take one out of kiosk mode, open the panel's address on it.",
    copy: "Copy link",
    here: "Use this device",
    off: "Turn off",
    offAdvice: "Its tablets will let nobody else in. Details and points are kept.",
  },
});

export default function KiosksTab({ staff, event }: EventTabProps) {
  const t = useTexts(texts);
  const api = hub(staff);
  const { data, problem, reload } = useFresh(
    () => dataOf(api.GET(KIOSKS, ofEvent(event.id))),
    [event.id],
  );
  const [activity, setActivity] = useState("");
  const [ending, setEnding] = useState<string | null>(null);
  const creating = useAction(() =>
    api
      .POST(KIOSKS, { ...ofEvent(event.id), body: { activity_id: activity || null } })
      .then(reload),
  );
  if (!data) return <Pending problem={problem} reload={reload} />;

  const turnOff = (kiosk_id: string) =>
    api
      .DELETE(`${KIOSKS}/{kiosk_id}`, { params: { path: { event_id: event.id, kiosk_id } } })
      .finally(reload);
  return (
    <PanelSection title={t.title} description={t.lead}>
      <div class="people-filters">
        <Select
          label={t.offers}
          value={activity}
          options={[
            { value: "", label: t.whole },
            ...data.offers.map(({ id, title }) => ({ value: id, label: title })),
          ]}
          onChange={(chosen) => setActivity(chosen)}
        />
        <Button icon={Plus} busy={creating.busy} onClick={() => creating.run()}>
          {t.create}
        </Button>
      </div>
      <Alert>{creating.problem?.detail}</Alert>
      {data.kiosks.map((kiosk) => (
        <KioskCard key={kiosk.id} kiosk={kiosk} onEnd={() => setEnding(kiosk.id)}>
          <RepeatAdvice staff={staff} event={event} activity={kiosk.activity} />
        </KioskCard>
      ))}
      {data.kiosks.length === 0 && (
        <Empty icon={TabletSmartphone} title={t.empty}>
          {t.emptyAdvice}
        </Empty>
      )}
      {ending && (
        <ConfirmDialog
          danger
          title={t.off}
          action={t.off}
          onConfirm={() => turnOff(ending)}
          onClose={() => setEnding(null)}
        >
          {t.offAdvice}
        </ConfirmDialog>
      )}
    </PanelSection>
  );
}

function KioskCard(props: RenderableProps<{ kiosk: Schemas["Kiosk"]; onEnd(): void }>) {
  const { kiosk, onEnd, children } = props;
  const t = useTexts(texts);
  const title = kiosk.activity?.title ?? t.whole;
  const drawing = `data:image/svg+xml,${encodeURIComponent(renderSVG(kiosk.url, { border: 2 }))}`;
  return (
    <article class="people-card entry-kiosk" aria-label={title}>
      <img src={drawing} alt={t.qr(title)} />
      <div class="stack">
        <div>
          <h3 dir="auto">{title}</h3>
          <p class="muted">{t.scan}</p>
        </div>
        {children}
        <div class="panel-actions">
          <CopyButton text={kiosk.url} label={t.copy} />
          {/* At this very origin, whose storage holds the login that must go. */}
          <LinkButton
            variant="secondary"
            icon={TabletSmartphone}
            href={KIOSK_PAGE + new URL(kiosk.url).hash}
          >
            {t.here}
          </LinkButton>
          <Button variant="ghost" icon={PowerOff} onClick={onEnd}>
            {t.off}
          </Button>
        </div>
      </div>
    </article>
  );
}
