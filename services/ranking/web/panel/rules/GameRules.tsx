/** A card for each of the event's games. One gets a rule of its own only when it is edited. */

import { gameNamed } from "@web/engine/addresses";
import { Button, IconButton } from "@web/kit/Button";
import { Field, FieldNote } from "@web/kit/Field";
import { Badge } from "@web/kit/marks";
import { SchemaFields } from "@web/panel/form/SchemaFields";
import { errorsUnder, hintsOf } from "@web/panel/form/schema";
import type { EditorProps, FieldSchema } from "@web/panel/manifest";
import { useTexts } from "@web/shell/texts";
import { Gamepad2, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { gameName } from "../../names";
import type { GameRule, Overview } from "../../shapes";
import { useDesk } from "../desk";
import { rulesTexts } from "./texts";

type Repeats = Overview["games"][number]["repeats"];

/** The schema, with the choice of "what the game usually does" saying what that is. */
function naming(usual: Repeats, schema: FieldSchema): FieldSchema {
  const repeats = schema.properties?.repeats ?? {};
  const hints = hintsOf(repeats);
  const words = { es: rulesTexts.es.usual[usual], en: rulesTexts.en.usual[usual] };
  const named = {
    ...repeats,
    "x-form": { ...hints, choices: { ...hints.choices, default: words } },
  };
  return { ...schema, properties: { ...schema.properties, repeats: named } };
}

export function GameRules({ value: rules, onChange, errors, schema }: EditorProps<GameRule[]>) {
  const t = useTexts(rulesTexts);
  const known = useDesk().overview.games;
  const games = [...new Set([...known, ...rules].map(({ game }) => game))];
  return (
    <div class="ranking-games">
      <p class="field-help">{games.length ? t.gamesAdvice : t.noGames}</p>
      {games.map((game) => {
        const at = rules.findIndex((rule) => rule.game === game);
        const about = known.find((each) => each.game === game);
        const faults = errorsUnder(errors, at);
        const Icon = gameNamed(game)?.icon ?? Gamepad2;
        const edit = (rule: GameRule) =>
          onChange(at < 0 ? [...rules, rule] : rules.map((old, n) => (n === at ? rule : old)));
        return (
          <fieldset key={game} aria-label={gameName(game)}>
            <div class="ranking-games-name">
              <Icon aria-hidden />
              <b class="truncate">{gameName(game)}</b>
              {!gameNamed(game) && <Badge>{t.outside}</Badge>}
              {at >= 0 && !gameNamed(game) && (
                <IconButton
                  icon={Trash2}
                  label={t.forget(gameName(game))}
                  onClick={() => onChange(rules.filter((_, n) => n !== at))}
                />
              )}
            </div>
            <SchemaFields
              schema={about ? naming(about.repeats, schema.items ?? {}) : (schema.items ?? {})}
              value={rules[at] ?? { game }}
              onChange={edit}
              errors={faults}
              only={["counted", "weight", "cap", "repeats"]}
            />
            <FieldNote error={faults.game ?? faults[""]} />
          </fieldset>
        );
      })}
      <FieldNote error={errors[""]} />
      <OutsideGame onAdd={(game) => games.includes(game) || onChange([...rules, { game }])} />
    </div>
  );
}

/** A sponsor's game can be weighed before it has posted anything. */
function OutsideGame({ onAdd }: { onAdd(game: string): void }) {
  const t = useTexts(rulesTexts);
  const [name, setName] = useState("");
  return (
    <form
      class="ranking-games-new"
      onSubmit={(submit) => {
        submit.preventDefault();
        if (name.trim()) onAdd(name.trim());
        setName("");
      }}
    >
      <Field
        label={t.outsideName}
        help={t.outsideHelp}
        autocomplete="off"
        value={name}
        onChange={setName}
      />
      <Button type="submit" variant="secondary" icon={Plus} disabled={!name.trim()}>
        {t.add}
      </Button>
    </form>
  );
}
