import type { ComponentChildren } from "preact";
import { BrandLogo, TopLogos } from "../brand/BrandLogo";
import { useWorn } from "../brand/brand";
import { hasLogo } from "../brand/logos";
import { MuteButton } from "../brand/MuteButton";
import type { ChannelStatus } from "../live/channel";
import { ConnectionNotice } from "./ConnectionNotice";
import { CountUp } from "./CountUp";
import { JoinCode } from "./Join";
import { LanguageSwitch } from "./LanguageSwitch";
import { Avatar, Logo } from "./marks";
import { RehearsalMark } from "./RehearsalMark";
import "./PhoneLayout.css";

interface PhoneLayoutProps {
  /** Without one, the header shows the logo and the language switch. */
  participant?: { id: string; name: string } | undefined;
  code?: string | undefined;
  points?: number | undefined;
  status?: ChannelStatus;
  /** Extra controls at the header's end. */
  tools?: ComponentChildren;
  /** The main action, kept under the thumb. */
  action?: ComponentChildren;
  centered?: boolean;
  children: ComponentChildren;
}

export function PhoneLayout(props: PhoneLayoutProps) {
  const { participant, code, points, status, tools, action, centered, children } = props;
  const logo = hasLogo(useWorn()) ? <TopLogos /> : <Logo />;
  return (
    <div class="phone">
      <RehearsalMark />
      {participant && <TopLogos />}
      <header class="phone-header">
        <div class="phone-who">
          {participant ? (
            <>
              <Avatar {...participant} />
              <bdi class="truncate">{participant.name}</bdi>
            </>
          ) : (
            logo
          )}
        </div>
        {code && <JoinCode code={code} />}
        {points !== undefined && (
          <span class="phone-points" data-testid="points">
            <CountUp value={points} /> <small>pts</small>
          </span>
        )}
        <MuteButton />
        {tools ?? (!participant && <LanguageSwitch />)}
      </header>
      {status && <ConnectionNotice status={status} />}
      <BrandLogo place="centre" />
      <main class={centered ? "phone-main phone-centered" : "phone-main"}>{children}</main>
      <BrandLogo place="bottom" />
      {action && <footer class="phone-action">{action}</footer>}
    </div>
  );
}
