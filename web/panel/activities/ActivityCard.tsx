import { Copy, Power, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { defineTexts, formatNumber, useLanguage, useTexts } from "../../shell/texts";
import { usePanel } from "../context";
import { announce, eventAddress } from "../hub";
import { ConfirmDialog, Menu } from "../layout";
import type { PanelEvent } from "../manifest";
import { activityTabsOf, type Game, shownTo } from "../manifests";
import { holds } from "../staff";
import { formatMoment } from "../zones";
import { activitiesApi, type Card } from "./api";
import { GameMark } from "./GameMark";
import { StateBadges, stateAt } from "./states";

const texts = defineTexts({
  es: {
    plays: (n: number): string => (n === 1 ? "intento" : "intentos"),
    opens: (when: string) => `Abre el ${when}`,
    closes: (when: string) => `Cierra el ${when}`,
    edit: "Editar",
    results: "Resultados",
    more: (title: string) => `Más acciones: ${title}`,
    clone: "Duplicar",
    cloned: "La copia está lista, como borrador.",
    activate: "Activar",
    activated: "Actividad activada.",
    deactivate: "Desactivar",
    deactivated: "Actividad desactivada: nadie puede jugarla.",
    remove: "Eliminar",
    askRemove: "¿Eliminar la actividad?",
    removing: (title: string) =>
      `Se borrarán «${title}» y sus resultados. Los puntos ya ganados siguen en el ranking.`,
  },
  en: {
    plays: (n: number) => (n === 1 ? "play" : "plays"),
    opens: (when: string) => `Opens ${when}`,
    closes: (when: string) => `Closes ${when}`,
    edit: "Edit",
    results: "Results",
    more: (title: string) => `More actions: ${title}`,
    clone: "Clone",
    cloned: "The copy is ready, as a draft.",
    activate: "Activate",
    activated: "Activity activated.",
    deactivate: "Deactivate",
    deactivated: "Activity deactivated: nobody can play it.",
    remove: "Delete",
    askRemove: "Delete the activity?",
    removing: (title: string) =>
      `“${title}” and its results will be deleted. Points already won stay in the ranking.`,
  },
});

interface CardProps {
  card: Card;
  game: Game;
  event: PanelEvent;
  now: number;
  onChange(): Promise<void>;
}

export function ActivityCard({ card, game, event, now, onChange }: CardProps) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { staff } = usePanel();
  const [removing, setRemoving] = useState(false);
  const api = activitiesApi(staff, game.slug);
  const address = eventAddress(event.id, game.slug, card.id);
  const edits = holds(staff, "editor");
  const state = stateAt(card, now);
  // The game's own first tab is where it is run from, on the day.
  const [running] = card.revision === null ? [] : shownTo(staff, activityTabsOf(game.slug));
  const at = (moment: string) => formatMoment(moment, event.timezone, language);

  const clone = () => announce(() => api.clone(card.id).then(onChange), t.cloned);
  const toggle = () =>
    announce(
      () => api.setActive(card.id, !card.active).then(onChange),
      card.active ? t.deactivated : t.activated,
    );
  const actions = [
    edits && { label: t.clone, icon: Copy, onSelect: clone },
    edits && { label: card.active ? t.deactivate : t.activate, icon: Power, onSelect: toggle },
    holds(staff, "client") && {
      label: t.remove,
      icon: Trash2,
      danger: true,
      onSelect: () => setRemoving(true),
    },
  ];
  return (
    <article class="panel-card activity-card" aria-label={card.title}>
      <div class="activity-card-head">
        <GameMark game={game} />
        <div>
          <h3>
            <a href={address}>{card.title}</a>
          </h3>
          <p class="field-help">
            {card.title !== game.name[language] && `${game.name[language]} · `}
            {`${formatNumber(card.plays)} ${t.plays(card.plays)}`}
          </p>
        </div>
        <Menu label={t.more(card.title)} items={actions} />
      </div>
      <StateBadges activity={card} state={state} />
      {state === "scheduled" && card.opens_at && (
        <p class="field-help">{t.opens(at(card.opens_at))}</p>
      )}
      {state === "open" && card.closes_at && (
        <p class="field-help">{t.closes(at(card.closes_at))}</p>
      )}
      <div class="activity-card-foot">
        {edits && <a href={address}>{t.edit}</a>}
        <a href={`${address}/results`}>{t.results}</a>
        {running && <a href={`${address}/${running.slug}`}>{running.title[language]}</a>}
      </div>
      {removing && (
        <ConfirmDialog
          title={t.askRemove}
          action={t.remove}
          danger
          typed={card.plays ? card.title : undefined}
          onConfirm={() => api.remove(card.id).then(onChange)}
          onClose={() => setRemoving(false)}
        >
          {t.removing(card.title)}
        </ConfirmDialog>
      )}
    </article>
  );
}
