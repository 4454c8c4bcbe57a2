/** Where an activity stands, as badges. */

import { CircleCheck, CircleDashed, Clock, Lock, PencilLine, PowerOff } from "lucide-preact";
import { Badge } from "../../kit/marks";
import { defineTexts, useTexts } from "../../shell/texts";
import type { Activity, Card } from "./api";

const texts = defineTexts({
  es: {
    draft: "Borrador",
    published: "Publicada",
    scheduled: "Programada",
    open: "Abierta",
    closed: "Cerrada",
    deactivated: "Desactivada",
    changed: "Cambios sin publicar",
  },
  en: {
    draft: "Draft",
    published: "Published",
    scheduled: "Scheduled",
    open: "Open",
    closed: "Closed",
    deactivated: "Deactivated",
    changed: "Unpublished changes",
  },
});

const LOOKS = {
  draft: { icon: CircleDashed },
  published: { icon: CircleCheck, tone: "right" },
  scheduled: { icon: Clock, tone: "info" },
  open: { icon: CircleCheck, tone: "right" },
  closed: { icon: Lock },
  deactivated: { icon: PowerOff },
} as const;

type State = keyof typeof LOOKS;

export function stateOf({ active, revision }: Activity): State {
  if (!active) return "deactivated";
  return revision === null ? "draft" : "published";
}

/** A card knows its published hours too. */
export function stateAt(card: Card, now: number): State {
  if (stateOf(card) !== "published") return stateOf(card);
  if (card.opens_at && now < Date.parse(card.opens_at)) return "scheduled";
  return card.closes_at && now >= Date.parse(card.closes_at) ? "closed" : "open";
}

export function StateBadges({ activity, state }: { activity: Activity; state: State }) {
  const t = useTexts(texts);
  return (
    <div class="activity-states">
      <Badge {...LOOKS[state]}>{t[state]}</Badge>
      {activity.revision !== null && activity.revision < activity.version && (
        <Badge tone="info" icon={PencilLine}>
          {t.changed}
        </Badge>
      )}
    </div>
  );
}
