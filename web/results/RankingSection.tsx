import { RankingList, useActivityRanking } from "../engine/ActivityRanking";
import { Alert } from "../kit/Alert";
import { Loading } from "../kit/Spinner";
import { PanelSection } from "../panel/layout";
import type { ActivityTabProps } from "../panel/manifest";
import { holds } from "../panel/staff";
import { useTexts } from "../shell/texts";
import { ExportButton } from "./ExportButton";
import type { Look } from "./look";
import { PictureButtons } from "./PictureButtons";
import { drawRanking } from "./rankingPicture";
import { texts } from "./texts";
import type { Results } from "./values";
import "./RankingSection.css";

interface RankingSectionProps extends ActivityTabProps {
  results: Results;
  look: Look;
  subtitle: string;
}

export function RankingSection(props: RankingSectionProps) {
  const { event, activity, staff, results, look, subtitle } = props;
  const t = useTexts(texts);
  const { frames, fatal } = useActivityRanking(event.id, activity.id, staff.token);
  const { sample_ranking: sample, ranking_columns: columns } = results;
  const rows = sample?.slice(0, 10) ?? frames.leaders?.rows;
  const actions = rows && rows.length > 0 && (
    <>
      <PictureButtons
        title={t.ranking}
        subtitle={subtitle}
        look={look}
        body={async (width) => drawRanking(rows, columns, width)}
      />
      {!sample && holds(staff, "editor") && (
        <ExportButton
          title={t.ranking}
          path={`/api/v1/ranking/events/${event.id}/export`}
          query={{ activity_id: activity.id }}
          token={staff.token}
        />
      )}
    </>
  );
  return (
    <PanelSection title={t.ranking} description={t.rankingRule} actions={actions}>
      <Alert>{fatal?.detail}</Alert>
      {rows && <RankingList variant="panel" rows={rows} total={rows.length} columns={columns} />}
      {!rows && !fatal && <Loading />}
    </PanelSection>
  );
}
