import { Alert } from "@web/kit/Alert";
import { LinkButton } from "@web/kit/Button";
import { CopyButton } from "@web/kit/CopyButton";
import { Dialog } from "@web/kit/Dialog";
import { LanguageSwitch } from "@web/kit/LanguageSwitch";
import { Avatar, Badge } from "@web/kit/marks";
import { Loading } from "@web/kit/Spinner";
import { ErrorState } from "@web/kit/States";
import { useLoad } from "@web/shell/requests";
import { homePath } from "@web/shell/router";
import { defineTexts, useTexts } from "@web/shell/texts";
import { MarketingSwitch } from "./entry/MarketingSwitch";
import { profileOf } from "./joining";

const texts = defineTexts({
  es: {
    title: "Mi perfil",
    recovery: "Código de recuperación",
    help: "Con él sigues en otro teléfono sin perder tus puntos. No lo compartas.",
    other: "Usar otro código",
    held: (shown: string) =>
      `Tu nombre espera aprobación. Mientras tanto apareces como «${shown}».`,
  },
  en: {
    title: "My profile",
    recovery: "Recovery code",
    help: "Use it to carry on from another phone with your points. Keep it to yourself.",
    other: "Use another code",
    held: (shown: string) => `Your name awaits approval. Meanwhile you appear as “${shown}”.`,
  },
});

export function ProfileDialog({ token, onClose }: { token: string; onClose(): void }) {
  const t = useTexts(texts);
  const { data, problem, reload } = useLoad(() => profileOf(token), [token]);
  const actions = (
    <>
      <LanguageSwitch />
      <LinkButton variant="ghost" size="small" href={homePath()}>
        {t.other}
      </LinkButton>
    </>
  );
  return (
    <Dialog title={t.title} onClose={onClose} actions={actions}>
      {problem && <ErrorState problem={problem} onRetry={reload} />}
      {!problem && !data && <Loading />}
      {data && (
        <>
          <h3 class="row">
            <Avatar {...data.participant} />
            <bdi class="truncate">{data.held_name ?? data.participant.name}</bdi>
            {data.team && <Badge>{data.team}</Badge>}
          </h3>
          <Alert tone="info">{data.held_name && t.held(data.participant.name)}</Alert>
          <div class="recovery">
            <p class="eyebrow">{t.recovery}</p>
            <p class="display" data-testid="recovery-code" translate={false}>
              {data.recovery_code}
            </p>
            <CopyButton size="small" text={data.recovery_code} />
          </div>
          <p class="muted">{t.help}</p>
          <MarketingSwitch token={token} />
        </>
      )}
    </Dialog>
  );
}
