import { useBrand } from "@web/brand/useBrand";
import { call } from "@web/engine/calls";
import { useStage } from "@web/engine/stage";
import { JoinCode, JoinQr, joinAddress } from "@web/kit/Join";
import { Loading } from "@web/kit/Spinner";
import { StageLayout } from "@web/kit/StageLayout";
import { Empty, ErrorState } from "@web/kit/States";
import type { PageProps } from "@web/shell/manifest";
import { useLoad } from "@web/shell/requests";
import { takeToken } from "@web/shell/session";
import { useTexts, useTitle } from "@web/shell/texts";
import { Link2Off, Snowflake, Trophy } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { useStageBoard } from "../channels";
import { Banner, styled } from "../rows/marks";
import type { StageFrame } from "../shapes";
import { texts } from "../texts";
import { entrantsOf, scopeOf } from "./entrants";
import { Reveal } from "./Reveal";
import { StageRows } from "./StageRows";
import { stageTexts } from "./texts";
import { UnfoldedRows } from "./UnfoldedRows";
import "./StagePage.css";

/** More rows than this take two columns, and the room of the large QR. */
const ONE_COLUMN = 10;

export default function StagePage({ params }: PageProps<"id">) {
  const token = useMemo(() => takeToken(`stage:${params.id}`), [params.id]);
  useTitle(useTexts(texts).ranking);
  return token ? <LiveStage eventId={params.id} token={token} /> : <NoLink eventId={params.id} />;
}

function NoLink({ eventId }: { eventId: string }) {
  const t = useTexts(stageTexts);
  useBrand(eventId);
  return (
    <StageLayout>
      <Empty icon={Link2Off} title={t.noLink}>
        {t.noLinkAdvice}
      </Empty>
    </StageLayout>
  );
}

function LiveStage({ eventId, token }: { eventId: string; token: string }) {
  const { frames, status, fatal } = useStageBoard(eventId, token);
  const frame = fatal ? undefined : frames.stage;
  const code = frame?.code;
  useBrand(eventId, !frame && status === "connecting" ? "pending" : frame?.look.brand);
  useStage(eventId, token);
  // Hub knows the address that phones can reach, which need not be this page's.
  const { data: link } = useLoad(
    async () =>
      code ? call<{ url: string }>({ game: "hub", path: `/codes/${code}`, token: null }) : null,
    [code],
  );
  if (!frame) {
    return (
      <StageLayout status={status}>
        {fatal ? <ErrorState problem={fatal} /> : <Loading />}
      </StageLayout>
    );
  }
  const podium = frame.mode === "podium" && frame.total > 0;
  const wide = frame.unfolded || entrantsOf(frame).length > ONE_COLUMN;
  const join = { code: frame.code, url: link?.url };
  return (
    <StageLayout title={frame.event_name} status={status} join={podium || wide ? join : undefined}>
      <div class="ranking-stage" {...styled(frame.look)}>
        <Banner look={frame.look} />
        {podium ? <Reveal frame={frame} /> : <Board frame={frame} wide={wide} url={link?.url} />}
      </div>
    </StageLayout>
  );
}

function Board(props: { frame: StageFrame; wide: boolean; url: string | undefined }) {
  const { frame, wide, url } = props;
  const t = { ...useTexts(texts), ...useTexts(stageTexts) };
  const entrants = entrantsOf(frame);
  const title = frame.title ?? t.ranking;
  const teams = frame.show === "teams";
  const count = frame.total > 0 && (teams ? t.teamCount(frame.total) : t.people(frame.total));
  return (
    <div class="ranking-board" data-wide={wide} data-frozen={frame.mode === "frozen"}>
      <div class="ranking-title">
        <h1 dir="auto" data-long={title.length > 9}>
          {title}
        </h1>
        <p>{[...scopeOf(frame), count].filter(Boolean).join(" · ")}</p>
        {frame.mode === "frozen" && (
          <b class="ranking-frozen pop" role="status">
            <Snowflake aria-hidden /> {t.frozen}
          </b>
        )}
      </div>
      {!wide && (
        <div class="ranking-invitation paper">
          <b>{t.join}</b>
          <JoinQr code={frame.code} />
          <JoinCode code={frame.code} />
          <p class="muted">{url && joinAddress(url)}</p>
        </div>
      )}
      {entrants.length > 0 ? (
        frame.unfolded ? (
          <UnfoldedRows entrants={entrants} />
        ) : (
          <StageRows entrants={entrants} wide={wide} />
        )
      ) : (
        <Empty icon={Trophy} title={t.empty}>
          {t.emptyAdvice}
        </Empty>
      )}
      {!teams && <p class="ranking-rule muted">{t.ties}</p>}
    </div>
  );
}
