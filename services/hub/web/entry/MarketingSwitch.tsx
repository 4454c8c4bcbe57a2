import { Alert } from "@web/kit/Alert";
import { Switch } from "@web/kit/choices";
import { useFresh } from "@web/panel/useFresh";
import { createApi, dataOf } from "@web/shell/api";
import { currentKiosk } from "@web/shell/kiosk";
import { useAction } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import type { paths } from "../api.generated";

const MARKETING = "/api/v1/hub/me/marketing";

const texts = defineTexts({
  es: { help: "Puedes cambiarlo cuando quieras.", read: "Leer el documento" },
  en: { help: "You can change this at any time.", read: "Read the document" },
});

/** Nothing, in an event that asks for no such permission. */
export function MarketingSwitch({ token }: { token: string }) {
  const t = useTexts(texts);
  const api = createApi<paths>(token);
  const { data, reload } = useFresh(() => dataOf(api.GET(MARKETING)), [token]);
  const deciding = useAction((version: number, accepted: boolean) =>
    api.PUT(MARKETING, { body: { version, accepted } }).finally(reload),
  );
  if (!data?.box) return null;
  const { text, version, link } = data.box;
  return (
    <>
      <Switch
        label={text}
        help={t.help}
        value={data.accepted}
        onChange={(accepted) => deciding.run(version, accepted)}
      />
      {link &&
        (currentKiosk() ? (
          <p class="field-help">{link}</p>
        ) : (
          <a href={link} target="_blank" rel="noopener noreferrer">
            {t.read}
          </a>
        ))}
      <Alert>{deciding.problem?.detail}</Alert>
    </>
  );
}
