import { Download, ExternalLink, Printer } from "lucide-preact";
import StageControl from "../../engine/StageControl";
import { Alert } from "../../kit/Alert";
import { LinkButton } from "../../kit/Button";
import { CopyButton } from "../../kit/CopyButton";
import { JoinCode, JoinQr } from "../../kit/Join";
import { dataOf } from "../../shell/api";
import { useLoad } from "../../shell/requests";
import { defineTexts, useTexts } from "../../shell/texts";
import { Activities } from "../activities/Activities";
import { hub } from "../hub";
import { Menu } from "../layout";
import type { EventTabProps } from "../manifest";
import "./events.css";

const texts = defineTexts({
  es: {
    code: "Código del evento",
    copy: "Copiar enlace",
    print: "Imprimir el QR",
    files: "Descargar el QR",
    qr: (format: string) => `QR en ${format}`,
    inactive: "Este evento está desactivado: su código y su QR no abren, y nadie puede jugar.",
  },
  en: {
    code: "Event code",
    copy: "Copy link",
    print: "Print the QR",
    files: "Download the QR",
    qr: (format: string) => `QR as ${format}`,
    inactive: "This event is deactivated: its code and QR do not open, and nobody can play.",
  },
});

/** An event's first tab: how to get in, what is on stage, and what there is to play. */
export function Overview(props: EventTabProps) {
  const t = useTexts(texts);
  const { event } = props;
  return (
    <>
      {event.active ? (
        <div class="event-ways">
          <Invitation code={event.code} />
          <StageControl {...props} />
        </div>
      ) : (
        <Alert tone="info">{t.inactive}</Alert>
      )}
      <Activities {...props} />
    </>
  );
}

function Invitation({ code }: { code: string }) {
  const t = useTexts(texts);
  const { data } = useLoad(
    () => dataOf(hub().GET("/api/v1/hub/codes/{code}", { params: { path: { code } } })),
    [code],
  );
  return (
    <section class="panel-card event-door" aria-label={t.code}>
      <JoinQr code={code} />
      <div class="event-door-code">
        <span class="muted">{t.code}</span>
        <JoinCode code={code} />
        {data && (
          <a href={data.url} target="_blank" rel="noreferrer">
            <span class="truncate">{data.url.replace(/^https?:\/\//, "")}</span>
            <ExternalLink aria-hidden />
          </a>
        )}
      </div>
      <div class="panel-actions">
        <LinkButton
          variant="secondary"
          size="small"
          icon={Printer}
          href={`/poster/${code}`}
          target="_blank"
        >
          {t.print}
        </LinkButton>
        {data && <CopyButton size="small" text={data.url} label={t.copy} />}
        <Menu
          label={t.files}
          items={["svg", "png"].map((format) => ({
            label: t.qr(format.toUpperCase()),
            icon: Download,
            href: `/api/v1/hub/codes/${code}/qr.${format}`,
            download: `qr-${code}.${format}`,
          }))}
        />
      </div>
    </section>
  );
}
