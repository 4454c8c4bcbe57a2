/** Which ranking, of when and of whom. A filter with nothing to offer is left out. */

import { Button } from "@web/kit/Button";
import { Select } from "@web/kit/choices";
import { Field } from "@web/kit/Field";
import { defineTexts, useTexts } from "@web/shell/texts";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { gameName, seasonOptions } from "../names";
import type { Choice } from "../shapes";
import { texts } from "../texts";
import { FROZEN } from "./choosing";
import { useDesk } from "./desk";
import { Ticks } from "./Ticks";

const own = defineTexts({
  es: {
    filters: "Filtros",
    round: (name: string) => `Ronda: ${name}`,
    game: (name: string) => `Juego: ${name}`,
    activity: (name: string) => `Actividad: ${name}`,
    several: "Varios juegos…",
    games: "Juegos que cuentan",
    oneDay: "Un solo día…",
    day: "Día",
    team: "Equipo",
    group: "Grupo",
    field: "Otro dato",
    all: "Todos",
    none: "Ninguno",
    clear: "Quitar filtros",
  },
  en: {
    filters: "Filters",
    round: (name: string) => `Round: ${name}`,
    game: (name: string) => `Game: ${name}`,
    activity: (name: string) => `Activity: ${name}`,
    several: "Several games…",
    games: "Games that count",
    oneDay: "A single day…",
    day: "Day",
    team: "Team",
    group: "Group",
    field: "Another detail",
    all: "All",
    none: "None",
    clear: "Clear filters",
  },
});

export interface Choosing {
  /** As the controls stand, perhaps half chosen. */
  wanted: Choice;
  /** What the server is asked for. */
  choice: Choice;
  onChange(wanted: Choice): void;
}

/** The server lists no more of a field's values than this, so beyond it one is typed. */
const LISTED_VALUES = 100;
const MOST_GAMES = 20;

const named = (blank: string, values: readonly string[]) => [
  { value: "", label: blank },
  ...values.map((value) => ({ value, label: value })),
];

export function Filters(props: Choosing & { children?: ComponentChildren }) {
  const { wanted, choice, onChange, children } = props;
  const t = useTexts(own);
  const { overview } = useDesk();
  const change = (part: Choice) => onChange({ ...wanted, ...part });
  const parts = { wanted, choice, change };
  return (
    <fieldset class="ranking-filters" aria-label={t.filters}>
      <Which {...parts} />
      {!choice.activity_id && <When {...parts} />}
      {overview.teams.length > 0 && (
        <Select
          label={t.team}
          options={named(t.all, overview.teams)}
          value={choice.team ?? ""}
          onChange={(team) => change({ team })}
        />
      )}
      {overview.groups.length > 0 && (
        <Select
          label={t.group}
          options={named(t.all, overview.groups)}
          value={choice.group ?? ""}
          onChange={(group) => change({ group })}
        />
      )}
      <ByField {...parts} />
      {children}
      {Object.values(wanted).some((value) => (Array.isArray(value) ? value.length : value)) && (
        <Button variant="ghost" icon={X} onClick={() => onChange({})}>
          {t.clear}
        </Button>
      )}
      {several(wanted) && (
        <Ticks
          label={t.games}
          options={overview.games.map(({ game }) => ({ value: game, label: gameName(game) }))}
          value={(wanted.game ?? []).filter(Boolean)}
          onChange={(game) => change({ game: [SEVERAL, ...game.slice(-MOST_GAMES)] })}
        />
      )}
    </fieldset>
  );
}

/** No game has this name, so it keeps the tick boxes open and `settled` drops it. */
const SEVERAL = "";
const several = ({ game = [] }: Choice) => game.length > 1 || game.includes(SEVERAL);

type PartProps = Omit<Choosing, "onChange"> & { change(part: Choice): void };

function Which({ wanted, choice, change }: PartProps) {
  const t = { ...useTexts(texts), ...useTexts(own) };
  const { general, rounds, games, activities } = useDesk().overview;
  const keyOf = ({ round, game, activity_id }: Choice) =>
    round ? `round ${round}` : activity_id ? `activity ${activity_id}` : `game ${game ?? "-"}`;
  const offered: [string, Choice][] = [
    ...(general ? [[t.general, {}] as [string, Choice]] : []),
    ...rounds.map((round): [string, Choice] => [t.round(round), { round }]),
    ...games.map(({ game }): [string, Choice] => [t.game(gameName(game)), { game: [game] }]),
    ...(games.length > 1 ? [[t.several, { game: [SEVERAL] }] as [string, Choice]] : []),
    ...activities.map(({ id, title }): [string, Choice] => [
      t.activity(title),
      // An activity's board is of all its plays.
      { activity_id: id, season: null, day: null },
    ]),
  ];
  if (offered.length < 2) return null;
  return (
    <Select
      label={t.ranking}
      options={offered.map(([label, part]) => ({ value: keyOf(part), label }))}
      value={keyOf(several(wanted) ? { game: [SEVERAL] } : choice)}
      onChange={(key) => {
        const part = offered.find(([, each]) => keyOf(each) === key)?.[1];
        change({ round: null, game: [], activity_id: null, ...part });
      }}
    />
  );
}

function When({ wanted, choice, change }: PartProps) {
  const t = { ...useTexts(texts), ...useTexts(own) };
  const { overview } = useDesk();
  const byDay = typeof wanted.day === "string";
  return (
    <>
      <Select
        label={t.period}
        options={[
          ...seasonOptions(overview),
          ...(choice.season === FROZEN ? [{ value: FROZEN, label: t.untilFrozen }] : []),
          { value: "one day", label: t.oneDay },
        ]}
        value={
          byDay ? "one day" : choice.season === overview.season.id ? "" : (choice.season ?? "")
        }
        onChange={(season) =>
          change(
            season === "one day" ? { season: null, day: overview.today } : { season, day: null },
          )
        }
      />
      {byDay && (
        <Field
          label={t.day}
          type="date"
          min={overview.first_day}
          max={overview.today}
          value={wanted.day ?? ""}
          onChange={(day) => change({ day })}
        />
      )}
    </>
  );
}

function ByField({ wanted, change }: PartProps) {
  const t = useTexts(own);
  const { fields } = useDesk();
  const listId = useId();
  if (!fields.length) return null;
  const field = fields.find(({ name }) => name === wanted.field);
  const value = { value: wanted.value ?? "", onChange: (value: string) => change({ value }) };
  return (
    <>
      <Select
        label={t.field}
        options={named(
          t.none,
          fields.map(({ name }) => name),
        )}
        value={field?.name ?? ""}
        onChange={(field) => change({ field, value: null })}
      />
      {field && field.values.length < LISTED_VALUES && (
        <Select label={field.name} options={named(t.all, [...field.values].sort())} {...value} />
      )}
      {field && field.values.length >= LISTED_VALUES && (
        <>
          <Field label={field.name} list={listId} maxLength={200} {...value} />
          <datalist id={listId}>
            {field.values.map((each) => (
              <option key={each} value={each} />
            ))}
          </datalist>
        </>
      )}
    </>
  );
}
