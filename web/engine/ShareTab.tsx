import { Download, ExternalLink, MonitorPlay } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Alert } from "../kit/Alert";
import { LinkButton } from "../kit/Button";
import { CopyButton } from "../kit/CopyButton";
import { Labelled } from "../kit/Field";
import { Loading } from "../kit/Spinner";
import { ErrorState } from "../kit/States";
import { PanelSection } from "../panel/layout";
import type { ActivityTabProps } from "../panel/manifest";
import { defineTexts, useTexts } from "../shell/texts";
import { activityLink } from "./addresses";
import { iframeSnippet, widgetSnippet } from "./snippets";
import { useStageLink } from "./stageLink";
import "./ShareTab.css";

const texts = defineTexts({
  es: {
    draft: "Esta actividad aún no está publicada. Sus enlaces funcionarán en cuanto la publiques.",
    people: "Para los participantes",
    peopleHelp: "Llevan directo a esta actividad, y siguen sirviendo aunque la edites.",
    link: "Enlace de la actividad",
    open: "Abrir",
    qr: "QR de la actividad",
    png: "QR en PNG",
    svg: "QR en SVG",
    stage: "En la pantalla grande",
    stageHelp: "Muestra esta actividad con su QR y su ranking. Es de solo lectura.",
    stageLink: "Enlace del proyector",
    site: "En tu sitio web",
    siteHelp: "Pega uno de estos códigos donde quieras que aparezca. No usan cookies.",
    widget: "Widget",
    widgetHelp: "Una sola línea. Se ajusta a la pantalla de cada visitante.",
    iframe: "Iframe",
    iframeHelp: "Para los sitios que no admiten scripts.",
  },
  en: {
    draft: "This activity is not published yet. Its links will work as soon as you publish it.",
    people: "For participants",
    peopleHelp: "These lead straight to this activity, and keep working when you edit it.",
    link: "Activity link",
    open: "Open",
    qr: "The activity's QR",
    png: "QR as PNG",
    svg: "QR as SVG",
    stage: "On the big screen",
    stageHelp: "Shows this activity with its QR and its ranking. It is read-only.",
    stageLink: "Stage link",
    site: "On your website",
    siteHelp: "Paste one of these where you want it to appear. They use no cookies.",
    widget: "Widget",
    widgetHelp: "A single line. It fits each visitor's screen.",
    iframe: "Iframe",
    iframeHelp: "For sites that allow no scripts.",
  },
});

/** Every way to get an activity in front of people. */
export default function ShareTab({ staff, event, game, activity }: ActivityTabProps) {
  const t = useTexts(texts);
  const { id, title } = activity;
  const { data: stage, problem, reload } = useStageLink(staff.token, event, `/stage/${game}/${id}`);
  if (!stage) return problem ? <ErrorState problem={problem} onRetry={reload} /> : <Loading />;

  const page = `/play/${game}/${id}`;
  const qr = `/api/v1/hub${activityLink(game, id)}/qr`;
  const newTab = { variant: "secondary", target: "_blank", rel: "noopener" } as const;
  return (
    <div class="share">
      <Alert tone="info">{activity.revision === null && t.draft}</Alert>
      <div class="share-card share-people">
        <PanelSection title={t.people} description={t.peopleHelp}>
          <Copyable label={t.link} text={stage.origin + page}>
            <LinkButton {...newTab} icon={ExternalLink} href={page}>
              {t.open}
            </LinkButton>
          </Copyable>
          <div class="share-row">
            {(["png", "svg"] as const).map((kind) => (
              <LinkButton
                key={kind}
                variant="secondary"
                icon={Download}
                href={`${qr}.${kind}`}
                download={`QR ${title}.${kind}`}
              >
                {t[kind]}
              </LinkButton>
            ))}
          </div>
        </PanelSection>
        <img src={`${qr}.svg`} alt={t.qr} />
      </div>
      <div class="share-card">
        <PanelSection title={t.stage} description={t.stageHelp}>
          <Copyable label={t.stageLink} text={stage.anywhere}>
            <LinkButton {...newTab} icon={MonitorPlay} href={stage.here}>
              {t.open}
            </LinkButton>
          </Copyable>
        </PanelSection>
      </div>
      <div class="share-card">
        <PanelSection title={t.site} description={t.siteHelp}>
          <Copyable
            label={t.widget}
            help={t.widgetHelp}
            text={widgetSnippet(stage.origin, `${game}/${id}`, title)}
          />
          <Copyable
            label={t.iframe}
            help={t.iframeHelp}
            text={iframeSnippet(stage.origin + page, title)}
          />
        </PanelSection>
      </div>
    </div>
  );
}

function Copyable(props: {
  label: string;
  help?: string;
  text: string;
  children?: ComponentChildren;
}) {
  return (
    <Labelled label={props.label} help={props.help}>
      {(wiring) => (
        <div class="share-row">
          <input
            class="control"
            readOnly
            value={props.text}
            onFocus={(focus) => focus.currentTarget.select()}
            {...wiring}
          />
          <CopyButton text={props.text} aria-describedby={wiring.id} />
          {props.children}
        </div>
      )}
    </Labelled>
  );
}
