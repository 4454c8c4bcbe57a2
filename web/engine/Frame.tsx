import { ArrowLeft, ExternalLink, Eye, RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { IconButton, LinkButton } from "../kit/Button";
import { LanguageSwitch } from "../kit/LanguageSwitch";
import { Badge } from "../kit/marks";
import { PhoneLayout } from "../kit/PhoneLayout";
import { currentKiosk } from "../shell/kiosk";
import { isFramed } from "../shell/router";
import type { Identity } from "../shell/session";
import { useTexts } from "../shell/texts";
import { eventPage } from "./addresses";
import { FinishTool } from "./Finish";
import { texts } from "./texts";
import { handOverLink } from "./visitor";
import "./activity.css";

/** What stays the same around the cover, the board and the result. */
export interface Surroundings {
  identity: Identity | null;
  preview: boolean;
  offline: boolean;
}

interface FrameProps extends Surroundings {
  points?: number;
  onRestart?: () => void;
  action?: ComponentChildren;
  centered?: boolean;
  wide?: boolean | undefined;
  fill?: boolean | undefined;
  children: ComponentChildren;
}

export function Frame(props: FrameProps) {
  const { identity, preview, offline, onRestart, wide, fill, children, ...layout } = props;
  const t = useTexts(texts);
  const tools = preview ? (
    <>
      <span class="activity-preview" title={t.previewNote}>
        <Badge tone="info" icon={Eye}>
          {t.preview}
        </Badge>
      </span>
      {onRestart && <IconButton icon={RotateCcw} label={t.restart} onClick={onRestart} />}
    </>
  ) : (
    <>
      {/* Elsewhere it is in the profile, on the event's page, which a frame has no way to. */}
      {(!identity || isFramed()) && <LanguageSwitch iconOnly={Boolean(identity)} />}
      <FinishTool />
      {isFramed() && (
        <LinkButton
          variant="ghost"
          icon={ExternalLink}
          href={handOverLink(identity)}
          target="_blank"
          rel="noopener"
          aria-label={t.newTab}
          title={t.newTab}
          data-icon-only
        />
      )}
    </>
  );
  return (
    <div class="activity" data-wide={wide} data-fill={fill} data-preview={preview}>
      <PhoneLayout
        {...layout}
        participant={identity?.participant}
        status={offline ? "reconnecting" : "live"}
        tools={tools}
      >
        {children}
      </PhoneLayout>
    </div>
  );
}

/** An embedded activity stands alone: the page around it is the way back. */
export function BackToEvent({ identity }: { identity: Identity | null }) {
  const t = useTexts(texts);
  if (!identity || isFramed() || currentKiosk()?.page) return null;
  return (
    <LinkButton variant="ghost" icon={ArrowLeft} href={eventPage(identity.event.id)}>
      {t.toEvent}
    </LinkButton>
  );
}
