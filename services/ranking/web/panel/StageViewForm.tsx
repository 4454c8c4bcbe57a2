import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Segmented, Switch } from "@web/kit/choices";
import { Field } from "@web/kit/Field";
import { useAction } from "@web/shell/requests";
import { useTexts } from "@web/shell/texts";
import { useState } from "preact/hooks";
import type { Choice, StageOrder, StageState, StageView } from "../shapes";
import { texts } from "../texts";
import { settled } from "./choosing";
import { useDesk } from "./desk";
import { Filters } from "./Filters";
import { remoteTexts } from "./remoteTexts";

interface FormProps {
  state: StageState;
  direct(order: StageOrder): Promise<unknown>;
}

/** Applied as a whole, so that the audience never sees a half-made choice. */
export function StageViewForm({ state, direct }: FormProps) {
  const t = { ...useTexts(texts), ...useTexts(remoteTexts) };
  const { overview } = useDesk();
  const {
    title,
    show = "people",
    size = 10,
    end = "top",
    unfolded = false,
    ...onStage
  } = state.view;
  const shown = { title: title ?? "", show, size, end, unfolded };
  const [frame, setFrame] = useState(shown);
  const [wanted, setWanted] = useState<Choice>(onStage);
  const choice = settled(wanted, overview);
  const edited =
    JSON.stringify([frame, choice]) !== JSON.stringify([shown, settled(onStage, overview)]);
  const view: StageView = { ...choice, ...frame, title: frame.title.trim() || null };
  const { run, busy, problem } = useAction(() => direct({ view }));
  const ofTitle = problem?.field === "view.title";
  return (
    <form
      class="ranking-showing panel-card"
      aria-label={t.what}
      noValidate
      onSubmit={(submit) => {
        submit.preventDefault();
        run();
      }}
    >
      <h3>{t.what}</h3>
      <div class="ranking-filters">
        <Field
          label={t.title}
          placeholder={t.ranking}
          value={frame.title}
          onChange={(title) => setFrame({ ...frame, title })}
          error={ofTitle ? problem.detail : undefined}
        />
        {(overview.teams.length > 0 || show === "teams") && (
          <Segmented
            label={t.who}
            options={[
              { value: "people", label: t.people },
              { value: "teams", label: t.teams },
            ]}
            value={frame.show}
            onChange={(show) => setFrame({ ...frame, show })}
          />
        )}
        <Segmented
          label={t.rows}
          options={([10, 20] as const).map((value) => ({ value, label: String(value) }))}
          value={frame.size}
          onChange={(size) => setFrame({ ...frame, size })}
        />
        {state.mode !== "podium" && (
          <Segmented
            label={t.end}
            options={[
              { value: "top", label: t.first },
              { value: "last", label: t.last },
            ]}
            value={frame.end}
            onChange={(end) => setFrame({ ...frame, end })}
          />
        )}
      </div>
      {frame.show === "people" && frame.size === 10 && (
        <Switch
          label={t.unfolded}
          value={frame.unfolded}
          onChange={(unfolded) => setFrame({ ...frame, unfolded })}
        />
      )}
      <Filters wanted={wanted} choice={choice} onChange={setWanted} />
      <Alert>{!ofTitle && problem?.detail}</Alert>
      <div class="panel-actions">
        <Button type="submit" busy={busy} disabled={!edited}>
          {t.apply}
        </Button>
        {edited && state.mode !== "live" && <span class="muted">{t.retakes}</span>}
      </div>
    </form>
  );
}
