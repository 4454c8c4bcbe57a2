/** The fields that the event dialogs share. */

import { Select } from "../../kit/choices";
import { type Controlled, Field } from "../../kit/Field";
import { defineTexts, useTexts } from "../../shell/texts";
import { browserZone, zoneCity } from "../zones";

const texts = defineTexts({
  es: {
    name: "Nombre del evento",
    zone: "Zona horaria",
    zoneHelp: "Rige los horarios, los límites diarios y las horas de los reportes.",
  },
  en: {
    name: "Event name",
    zone: "Time zone",
    zoneHelp: "Opening hours, daily limits and the times in reports follow it.",
  },
});

type Props = Omit<Controlled<string>, "label">;

export function NameField(props: Props) {
  return <Field label={useTexts(texts).name} autocomplete="off" {...props} />;
}

const listedAs = (zone: string) =>
  zone.includes("/") ? `${zoneCity(zone)} (${zone.replace(/\/.*/, "")})` : zone;

export function ZoneField(props: Props) {
  const t = useTexts(texts);
  // Safari before 15.4 cannot list the zones.
  const listed = Intl.supportedValuesOf?.("timeZone") ?? [];
  const options = [...new Set([...listed, "UTC", browserZone(), props.value])]
    .map((zone) => ({ value: zone, label: listedAs(zone) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return <Select label={t.zone} help={t.zoneHelp} options={options} {...props} />;
}
