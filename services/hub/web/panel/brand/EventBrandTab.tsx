import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Badge } from "@web/kit/marks";
import { Loading } from "@web/kit/Spinner";
import { ErrorState } from "@web/kit/States";
import { PanelSection } from "@web/panel/layout";
import type { EventTabProps } from "@web/panel/manifest";
import { useAction } from "@web/shell/requests";
import { useTexts } from "@web/shell/texts";
import { Check, Plus } from "lucide-preact";
import { KitEditor } from "./KitEditor";
import { type Kit, useKits } from "./kits";
import { Thumbnail } from "./Sample";
import { brandTexts } from "./texts";

export default function EventBrandTab({ event }: EventTabProps) {
  const t = useTexts(brandTexts);
  const kits = useKits(event.organisation_id);
  const choose = useAction((kit?: Kit) => kits.apply(event.id, kit?.id ?? null));
  const create = useAction(async () =>
    kits.apply(event.id, (await kits.create(event.name, {})).id),
  );
  if (kits.problem) return <ErrorState problem={kits.problem} onRetry={kits.reload} />;
  if (!kits.data) return <Loading />;

  const worn = kits.data.kits.find((kit) => kit.events.some(({ id }) => id === event.id));
  const others = worn?.events.filter(({ id }) => id !== event.id).map(({ name }) => name) ?? [];
  const add = (
    <Button variant="secondary" icon={Plus} busy={create.busy} onClick={() => create.run()}>
      {t.create}
    </Button>
  );
  return (
    <PanelSection title={t.eventBrand} description={t.eventAbout} actions={add}>
      <Alert>{(choose.problem ?? create.problem)?.detail}</Alert>
      <div class="kit-list">
        {[undefined, ...kits.data.kits].map((kit) => (
          <button
            key={kit?.id}
            type="button"
            class="kit-card"
            aria-pressed={kit === worn}
            onClick={() => choose.run(kit)}
          >
            <Thumbnail brand={kit?.brand ?? {}} />
            <span class="kit-choice">
              <b class="truncate">{kit?.name ?? t.usual}</b>
              {kit === worn && (
                <Badge tone="right" icon={Check}>
                  {t.chosen}
                </Badge>
              )}
            </span>
          </button>
        ))}
      </div>
      {others.length > 0 && <Alert tone="info">{t.alsoIn(others.join(", "))}</Alert>}
      {worn?.editable && (
        <KitEditor key={worn.id} kit={worn} kits={kits} schema={kits.data.schema} />
      )}
    </PanelSection>
  );
}
