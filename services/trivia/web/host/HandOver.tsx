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

/** The QR is drawn here, so that the secret is in no request's address and in no log. */
export function HandOver({
  view: { access, frame },
  onClose,
}: {
  view: RoomView;
  onClose(): void;
}) {
  const t = useTexts(texts);
  const [shown, setShown] = useState(false);
  const link = `${new URL(useJoinUrl(frame.room.code)).origin}${hostPage(access.id)}#t=${access.token}`;
  return (
    <Dialog title={t.handOver} onClose={onClose}>
      <Alert tone="info">{isQuick(frame) ? t.secret : t.staffSecret}</Alert>
      {shown ? (
        <>
          <img
            class="trivia-host-qr"
            alt={t.handOver}
            src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link))}`}
          />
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
