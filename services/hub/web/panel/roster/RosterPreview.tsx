import { Alert } from "@web/kit/Alert";
import { Select, Switch } from "@web/kit/choices";
import { Table } from "@web/kit/Table";
import { formatNumber, useTexts } from "@web/shell/texts";
import type { Layout, Preview, Role } from "./rosterCalls";
import { rosterTexts } from "./texts";

const ROLES: Role[] = ["id", "name", "last_name", "team", "field", "ignored"];
const ONLY_ONE: Role[] = ["id", "team"];
const OUTCOMES = ["new", "changed", "unchanged"] as const;
const SAMPLE = 3;

type Person = Preview["people"][number];

interface RosterPreviewProps {
  preview: Preview;
  layout: Layout;
  onLayout(wanted: Layout): void;
}

export function RosterPreview({ preview, layout, onLayout }: RosterPreviewProps) {
  const t = useTexts(rosterTexts);
  const { columns, people, skipped, known_by } = preview;
  const roles = layout.roles ?? columns.map(({ role }) => role);
  const named = columns.some(({ role }) => role === "name" || role === "last_name");
  const has = (wanted: Role) => columns.some(({ role }) => role === wanted);

  function assign(place: number, wanted: Role): void {
    const displaced = (role: Role) => (role === wanted && ONLY_ONE.includes(role) ? "field" : role);
    const chosen = roles.map((role, at) => (at === place ? wanted : displaced(role)));
    onLayout({ ...layout, roles: chosen });
  }

  const shown = [
    has("id") && { header: t.roles.id, cell: (one: Person) => one.external_id },
    { header: t.roles.name, cell: (one: Person) => <bdi>{one.name}</bdi> },
    has("team") && { header: t.roles.team, cell: (one: Person) => one.team },
  ];
  return (
    <>
      {named ? (
        <dl class="roster-counts">
          {OUTCOMES.map((outcome) => (
            <div key={outcome}>
              <dt>{t.outcomes[outcome]}</dt>
              <dd class="numeric">{formatNumber(preview[outcome])}</dd>
            </div>
          ))}
          <div data-faulty={preview.skipped_count > 0}>
            <dt>{t.notLoaded}</dt>
            <dd class="numeric">{formatNumber(preview.skipped_count)}</dd>
          </div>
        </dl>
      ) : (
        <Alert>{t.noName}</Alert>
      )}
      {skipped.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <ul class="roster-skipped" aria-label={t.notLoaded} tabIndex={0}>
          {skipped.map(({ sheet, row, reason }) => (
            <li key={`${sheet} ${row}`}>
              <b>{t.row(row, sheet)}:</b> {reason}
            </li>
          ))}
          {preview.skipped_count > skipped.length && (
            <li>{t.more(preview.skipped_count - skipped.length)}</li>
          )}
        </ul>
      )}
      {preview.sheets.length > 1 && (
        <Select
          label={t.sheet}
          help={t.sheetsRead(preview.sheets_read.join(", "))}
          value={layout.sheet ?? ""}
          options={["", ...preview.sheets].map((value) => ({ value, label: value || t.allSheets }))}
          onChange={(sheet) => onLayout({ sheet, headed: layout.headed })}
        />
      )}
      <Switch
        label={t.headed}
        help={preview.header_row ? t.headerRow(preview.header_row) : t.noHeader}
        value={layout.headed ?? preview.header_row !== null}
        onChange={(headed) => onLayout({ sheet: layout.sheet, headed })}
      />
      <fieldset class="field">
        <legend class="field-label">{t.columns}</legend>
        <div class="roster-columns">
          {columns.map(({ label, example }, at) => (
            <Select<Role>
              key={label}
              label={label}
              help={example || t.blank}
              value={roles[at] ?? "ignored"}
              options={ROLES.map((value) => ({ value, label: t.roles[value] }))}
              onChange={(role) => assign(at, role)}
            />
          ))}
        </div>
      </fieldset>
      {people.length > 0 && (
        <Table<Person>
          label={t.sample}
          columns={shown.flatMap((column) => column || [])}
          rows={people.slice(0, SAMPLE)}
          keyOf={(one) => String(one.external_id)}
        />
      )}
      <Alert tone="info">{named && known_by !== "id" && t.knownBy[known_by]}</Alert>
      <Alert tone="info">{preview.shortened > 0 && t.shortened(preview.shortened)}</Alert>
    </>
  );
}
