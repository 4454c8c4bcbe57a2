/** The codes with which a winner claims prizes. */

import { Button } from "@web/kit/Button";
import { Dialog } from "@web/kit/Dialog";
import { Badge } from "@web/kit/marks";
import { dataOf } from "@web/shell/api";
import { useLoad } from "@web/shell/requests";
import { useTexts } from "@web/shell/texts";
import { Check, Gift } from "lucide-preact";
import { useContext, useState } from "preact/hooks";
import { texts } from "../texts";
import { ACTIVITY, type GameProps, wheelApi } from "../view";
import { PlaceContext } from "./place";

interface Win {
  code: string;
  prize_name: string;
  delivered_at: string | null;
}

export function useOwnWins({ token, preview }: GameProps): Win[] {
  const params = { path: { activity_id: useContext(PlaceContext).id } };
  const { data } = useLoad(
    async () => (preview ? null : dataOf(wheelApi(token).GET(`${ACTIVITY}/own-wins`, { params }))),
    [token],
  );
  return data?.wins ?? [];
}

/** Only winners fetch the library. Without it, the code beside the QR still claims the prize. */
async function drawQr(link: string): Promise<string> {
  const { renderSVG } = await import("uqr");
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 2 }))}`;
}

/** The QR opens this win in the panel, for whoever is signed in there. */
export function Ticket({ code, note, used }: { code: string; note: string; used: boolean }) {
  const t = useTexts(texts);
  const { id, display } = useContext(PlaceContext);
  const link = `${location.origin}/panel/events/${display?.event_id}/wheel/${id}/prizes?code=${code}`;
  const { data: drawing } = useLoad(() => drawQr(link), [link]);
  return (
    <div class="wheel-ticket paper">
      {display && !used && <img src={drawing} alt={drawing ? t.qr : ""} />}
      <div>
        <b class="numeric" translate={false}>
          {code.slice(0, 4)}-{code.slice(4)}
        </b>
        {used ? (
          <Badge tone="right" icon={Check}>
            {t.delivered}
          </Badge>
        ) : (
          <p class="muted">{note}</p>
        )}
      </div>
    </div>
  );
}

export function WinList({ wins }: { wins: readonly Win[] }) {
  const t = useTexts(texts);
  return (
    <div class="wheel-wins">
      {wins.map(({ code, prize_name, delivered_at }) => (
        <details key={code} open={wins.length === 1}>
          <summary dir="auto">{prize_name}</summary>
          <Ticket code={code} note={t.showCode} used={delivered_at !== null} />
        </details>
      ))}
    </div>
  );
}

/** For someone who cannot spin, and so cannot reach a result. */
export function OwnWinsButton(props: GameProps) {
  const t = useTexts(texts);
  const wins = useOwnWins(props);
  const [open, setOpen] = useState(false);
  if (!wins.length) return null;
  return (
    <>
      <Button variant="ghost" icon={Gift} onClick={() => setOpen(true)}>
        {t.ownWins}
      </Button>
      {open && (
        <Dialog title={t.ownWins} onClose={() => setOpen(false)}>
          <WinList wins={wins} />
        </Dialog>
      )}
    </>
  );
}
