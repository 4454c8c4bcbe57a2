import { Alert } from "@web/kit/Alert";
import { Field } from "@web/kit/Field";
import { PanelSection } from "@web/panel/layout";
import type { ActivityTabProps } from "@web/panel/manifest";
import { useFresh } from "@web/panel/useFresh";
import { formatMoment } from "@web/panel/zones";
import { dataOf } from "@web/shell/api";
import { useLanguage, useTexts } from "@web/shell/texts";
import { ChevronRight } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { ACTIVITY, wheelApi } from "../../view";
import { texts } from "./texts";

const LISTED = 5;
const REFRESH_MS = 3000;

interface OwedProps extends ActivityTabProps {
  /** Rises with each prize handed over here. */
  deliveries: number;
  onPick(code: string): void;
}

/** For a winner without a code: a kiosk shows it only for a moment. */
export function Owed({ staff, event, activity, deliveries, onPick }: OwedProps) {
  const t = useTexts(texts);
  const language = useLanguage();
  const [search, setSearch] = useState("");
  const params = { path: { activity_id: activity.id }, query: { search, limit: LISTED } };
  const { data, problem, reload } = useFresh(
    () => dataOf(wheelApi(staff.token).GET(`${ACTIVITY}/owed-wins`, { params })),
    [activity.id, search, deliveries],
  );
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  if (!data || (!data.total && !search)) return null;
  return (
    <PanelSection title={t.owedTitle} description={t.owedHelp}>
      <div class="wheel-owed stack">
        <Field type="search" maxLength={200} label={t.winner} value={search} onChange={setSearch} />
        <Alert>{problem?.detail}</Alert>
        {data.total > 0 && (
          <ul class="panel-card" aria-label={t.owedTitle}>
            {data.wins.map(({ code, participant_name, prize_name, spun_at }) => (
              <li key={code}>
                <button type="button" onClick={() => onPick(code)}>
                  <span>
                    <b>
                      <bdi>{participant_name}</bdi> · <bdi>{prize_name}</bdi>
                    </b>
                    <small class="muted">{formatMoment(spun_at, event.timezone, language)}</small>
                  </span>
                  <ChevronRight aria-hidden />
                </button>
              </li>
            ))}
          </ul>
        )}
        {data.total === 0 && <p class="muted">{t.nobodyOwed}</p>}
        {data.total > LISTED && <p class="muted">{t.latestOf(LISTED, data.total)}</p>}
      </div>
    </PanelSection>
  );
}
