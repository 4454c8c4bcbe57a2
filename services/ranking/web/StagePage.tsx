import { useBrand } from "@web/brand/useBrand";
import { useStage } from "@web/engine/stage";
import { JoinCode, JoinQr, joinAddress } from "@web/kit/Join";
import { Loading } from "@web/kit/Spinner";
import { StageLayout } from "@web/kit/StageLayout";
import { Empty, ErrorState } from "@web/kit/States";
import { sendRequest } from "@web/shell/http";
import type { PageProps } from "@web/shell/manifest";
import { useLoad } from "@web/shell/requests";
import { takeToken } from "@web/shell/session";
import { useTexts, useTitle } from "@web/shell/texts";
import { Link2Off, Trophy } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { type Board, useBoard } from "./channels";
import { Leaders } from "./Leaders";
import { texts } from "./texts";
import "./StagePage.css";

const SHOWN = 10;

export default function StagePage({ params }: PageProps<"id">) {
  const t = useTexts(texts);
  const token = useMemo(() => takeToken(`stage:${params.id}`), [params.id]);
  useTitle(t.ranking);
  useBrand(params.id);
  if (token) return <LiveStage eventId={params.id} token={token} />;
  return (
    <StageLayout>
      <Empty icon={Link2Off} title={t.noLink}>
        {t.noLinkAdvice}
      </Empty>
    </StageLayout>
  );
}

function LiveStage({ eventId, token }: { eventId: string; token: string }) {
  const { frames, status, fatal } = useBoard(eventId, token);
  useStage(eventId, token);
  return (
    <StageLayout title={frames.board?.event_name} status={status}>
      {fatal ? (
        <ErrorState problem={fatal} />
      ) : frames.board ? (
        <Top board={frames.board} />
      ) : (
        <Loading />
      )}
    </StageLayout>
  );
}

function Top({ board }: { board: Board }) {
  const t = useTexts(texts);
  return (
    <div class="ranking-stage">
      <div class="ranking-aside">
        <div>
          <h1>{t.ranking}</h1>
          {board.total > 0 && <p class="ranking-count">{t.people(board.total)}</p>}
        </div>
        <Invitation code={board.code} />
        <p class="muted">{t.ties}</p>
      </div>
      {board.total > 0 ? (
        <Leaders rows={board.rows.slice(0, SHOWN)} />
      ) : (
        <Empty icon={Trophy} title={t.empty}>
          {t.emptyAdvice}
        </Empty>
      )}
    </div>
  );
}

/** Hub knows the address that phones can reach, which need not be this page's. */
async function shortLink(code: string): Promise<string> {
  const reply = await sendRequest(new Request(`/api/v1/hub/codes/${encodeURIComponent(code)}`), {});
  return (await reply.json()).url;
}

function Invitation({ code }: { code: string }) {
  const t = useTexts(texts);
  const { data: link } = useLoad(() => shortLink(code), [code]);
  return (
    <div class="ranking-invitation">
      <b>{t.join}</b>
      <JoinQr code={code} />
      <JoinCode code={code} />
      <p class="muted">{link && joinAddress(link)}</p>
    </div>
  );
}
