import { ChevronDown, CircleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Alert } from "../../kit/Alert";
import { Badge } from "../../kit/marks";
import { defineTexts, useLanguage, useTexts } from "../../shell/texts";
import type { FieldSchema } from "../manifest";
import { SchemaFields, SettingsContext } from "./SchemaFields";
import { type Errors, type Section, sectionsOf, shownFields, type Values } from "./schema";

const texts = defineTexts({ es: { check: "Revisar" }, en: { check: "Check this" } });

interface FormProps {
  schema: FieldSchema;
  value: Values;
  onChange(value: Values): void;
  errors: Errors;
  /** A new one starts the fields afresh, for editors that keep state of their own. */
  edition: number;
}

/** A game's settings, in the sections that its schema names. */
export function SettingsForm({ edition, ...props }: FormProps) {
  const { schema, value, errors } = props;
  const fields = shownFields(schema, value, errors);
  const faults = Object.entries(errors).map(([path, detail]) => ({
    name: path.split(".")[0] ?? "",
    detail,
  }));
  const homeless = faults.find((fault) => !fields.some(([name]) => name === fault.name));
  return (
    <SettingsContext.Provider value={value}>
      <Alert>{homeless?.detail}</Alert>
      {sectionsOf(fields).map((section) => (
        <FormSection
          key={section.title.en}
          section={section}
          faulty={faults.some(({ name }) => section.names.includes(name))}
        >
          <SchemaFields key={edition} {...props} only={section.names} />
        </FormSection>
      ))}
    </SettingsContext.Provider>
  );
}

function FormSection(props: { section: Section; faulty: boolean; children: ComponentChildren }) {
  const { section, faulty } = props;
  const t = useTexts(texts);
  const title = section.title[useLanguage()];
  const [open, setOpen] = useState(!section.folded);
  useLayoutEffect(() => {
    if (faulty) setOpen(true);
  }, [faulty]);
  return (
    <section class="panel-card form-section" aria-label={title} data-faulty={faulty}>
      <h2>
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          <span>{title}</span>
          {faulty && (
            <Badge tone="wrong" icon={CircleAlert}>
              {t.check}
            </Badge>
          )}
          <ChevronDown aria-hidden />
        </button>
      </h2>
      {open && props.children}
    </section>
  );
}
