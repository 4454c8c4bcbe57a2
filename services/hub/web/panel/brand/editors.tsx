/** The editors of settings that hold a file, a colour or a brand. */

import { AssetField } from "@web/brand/AssetField";
import type { Brand } from "@web/brand/brand";
import type { Kind } from "@web/brand/library";
import { FieldNote } from "@web/kit/Field";
import { usePanel } from "@web/panel/context";
import type { EditorProps } from "@web/panel/manifest";
import { createApi, dataOf } from "@web/shell/api";
import { useLoad } from "@web/shell/requests";
import type { paths } from "../../api.generated";
import { BrandFields } from "./BrandFields";
import { ColourField } from "./ColourField";

function fileEditor(kind: Kind) {
  return ({ value, onChange, label, help, errors }: EditorProps<string | null>) => (
    <AssetField {...{ kind, onChange, label, help }} value={value || null} error={errors[""]} />
  );
}

function ColourEditor({
  value,
  onChange,
  label,
  help,
  errors,
  schema,
}: EditorProps<string | null>) {
  return (
    <ColourField
      {...{ onChange, label, help }}
      value={value || null}
      error={errors[""]}
      onReset={schema.nullable ? () => onChange(null) : undefined}
    />
  );
}

function BrandEditor({ value, onChange, label, help, errors, schema }: EditorProps<Brand | null>) {
  const { event } = usePanel();
  const { data: kit } = useLoad(async () => {
    if (!event) return {};
    const params = { path: { event_id: event.id } };
    return dataOf(createApi<paths>().GET("/api/v1/hub/events/{event_id}/brand", { params }));
  }, [event?.id]);
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <FieldNote help={help} />
      <BrandFields value={value ?? {}} inherited={kit} {...{ onChange, schema, errors }} />
    </fieldset>
  );
}

export const editors = {
  image: fileEditor("image"),
  audio: fileEditor("audio"),
  video: fileEditor("video"),
  font: fileEditor("font"),
  colour: ColourEditor,
  brand: BrandEditor,
};
