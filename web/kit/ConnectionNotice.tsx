import type { ChannelStatus } from "../live/channel";
import { defineTexts, useTexts } from "../shell/texts";
import { Spinner } from "./Spinner";

const texts = defineTexts({ es: { lost: "Reconectando…" }, en: { lost: "Reconnecting…" } });

export function ConnectionNotice({ status }: { status: ChannelStatus }) {
  const t = useTexts(texts);
  if (status !== "reconnecting") return null;
  return (
    <div class="connection-notice" role="status">
      <Spinner />
      {t.lost}
    </div>
  );
}
