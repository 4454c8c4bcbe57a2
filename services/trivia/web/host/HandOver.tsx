import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { CopyButton } from "@web/kit/CopyButton";
import { Dialog } from "@web/kit/Dialog";
import { useTexts } from "@web/shell/texts";
import { Eye } from "lucide-preact";
import { useState } from "preact/hooks";
import { renderSVG } from "uqr";
import { hostPage } from "../hosting";
import { isQuick } from "../room";
import { useJoinUrl } from "../stage/useJoinUrl";
import type { RoomView } from "../stage/view";
import { texts } from "./texts";

/** Drawn here, so that a secret is in no request's address and in no log. */
function Qr({ link, label }: { link: string; label: string }) {
  const drawing = `data:image/svg+xml,${encodeURIComponent(renderSVG(link))}`;
  return <img class="trivia-host-qr" alt={label} src={drawing} />;
}

export function HandOver({
  view: { access, frame },
  onClose,
}: {
  view: RoomView;
  onClose(): void;
}) {
  const t = useTexts(texts);
  const [shown, setShown] = useState(false);
  const { origin } = new URL(useJoinUrl(frame.room.code));
  // An event's host holds a staff token, which opens far more than this room.
  if (!isQuick(frame)) {
    const panel = `${origin}/panel`;
    return (
      <Dialog title={t.handOver} onClose={onClose}>
        <p>{t.signInThere}</p>
        <Qr link={panel} label={t.panel} />
        <a href={panel} target="_blank" rel="noopener">
          {panel}
        </a>
      </Dialog>
    );
  }
  const link = `${origin}${hostPage(access.id)}#t=${access.token}`;
  return (
    <Dialog title={t.handOver} onClose={onClose}>
      <Alert tone="info">{t.secret}</Alert>
      {shown ? (
        <>
          <Qr link={link} label={t.handOver} />
          <input class="control" readOnly aria-label={t.link} value={link} />
        </>
      ) : (
        <Button icon={Eye} onClick={() => setShown(true)}>
          {t.show}
        </Button>
      )}
      <CopyButton text={link} />
    </Dialog>
  );
}
