import { type Brand, inherit } from "@web/brand/brand";
import { Alert } from "@web/kit/Alert";
import { Tabs } from "@web/kit/Tabs";
import { type Errors, errorsUnder, hintsOf, labelOf } from "@web/panel/form/schema";
import type { FieldSchema } from "@web/panel/manifest";
import { useLanguage, useTexts } from "@web/shell/texts";
import { useEffect, useRef, useState } from "preact/hooks";
import { ColourFields, ContrastWarnings } from "./ColourFields";
import { BackdropFields, LogoFields, SoundFields, TypeFields } from "./PartFields";
import type { Parts } from "./parts";
import { brandTexts } from "./texts";
import "./brand.css";

const GROUPS = {
  logos: LogoFields,
  colours: ColourFields,
  type: TypeFields,
  backdrop: BackdropFields,
  sounds: SoundFields,
};

type Group = keyof typeof GROUPS;

function groupOf(path: string): Group {
  if (path.includes("logo")) return "logos";
  if (path.startsWith("font")) return "type";
  if (path.startsWith("sound")) return "sounds";
  return /^back(drop|ground_)/.test(path) ? "backdrop" : "colours";
}

interface BrandFieldsProps {
  value: Brand;
  onChange(brand: Brand): void;
  inherited?: Brand | undefined;
  schema: FieldSchema;
  errors: Errors;
}

/** Every part of a brand: a kit's, or an activity's over the kit that it inherits. */
export function BrandFields({ value, onChange, inherited, schema, errors }: BrandFieldsProps) {
  const t = useTexts(brandTexts);
  const language = useLanguage();
  const [group, setGroup] = useState<Group>("logos");
  const atFault = Object.keys(errors).find(Boolean);
  useEffect(() => {
    if (atFault) setGroup(groupOf(atFault));
  }, [atFault]);
  // An upload may end after other fields have changed.
  const latest = useRef({ value, onChange });
  latest.current = { value, onChange };

  const parts: Parts = {
    own: value,
    shown: inherit(inherited ?? {}, value),
    set: (changes) => latest.current.onChange({ ...latest.current.value, ...changes }),
    schema: (part) => schema.properties?.[part] ?? {},
    words: (part) => ({
      label: labelOf(parts.schema(part), language),
      help: hintsOf(parts.schema(part)).help?.[language],
      error: Object.values(errorsUnder(errors, part))[0],
    }),
    choices: <Value extends string>(part: keyof Brand) =>
      ((parts.schema(part).enum ?? []) as Value[]).map((choice) => ({
        value: choice,
        label: hintsOf(parts.schema(part)).choices?.[choice]?.[language] ?? choice,
      })),
  };
  const Fields = GROUPS[group];
  const tabs = (Object.keys(GROUPS) as Group[]).map((name) => ({
    value: name,
    label: t.tabs[name],
  }));
  return (
    <div class="stack">
      <Tabs<Group> label={t.parts} tabs={tabs} value={group} onChange={setGroup}>
        <Fields parts={parts} />
      </Tabs>
      <Alert>{errors[""]}</Alert>
      <div class="brand-warnings">
        <ContrastWarnings parts={parts} />
      </div>
    </div>
  );
}
