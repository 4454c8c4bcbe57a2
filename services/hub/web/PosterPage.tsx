import { LogoImage } from "@web/brand/BrandLogo";
import { useWorn } from "@web/brand/brand";
import { logosOf } from "@web/brand/logos";
import { useBrand } from "@web/brand/useBrand";
import { Button } from "@web/kit/Button";
import { JoinCode, JoinQr, joinAddress } from "@web/kit/Join";
import { LanguageSwitch } from "@web/kit/LanguageSwitch";
import { Loading } from "@web/kit/Spinner";
import { ErrorState } from "@web/kit/States";
import type { PageProps } from "@web/shell/manifest";
import { useLoad } from "@web/shell/requests";
import { defineTexts, useTexts, useTitle } from "@web/shell/texts";
import { Printer } from "lucide-preact";
import { lookUp } from "./joining";
import "./PosterPage.css";

const texts = defineTexts({
  es: {
    print: "Imprimir o guardar en PDF",
    lasts: "Este QR no cambia al editar el evento ni al borrar un ensayo.",
    scan: "Escanea y juega",
    goTo: "O entra en",
    withCode: "con el código",
    personal: "Si recibiste un código personal, tenlo a mano.",
  },
  en: {
    print: "Print or save as PDF",
    lasts: "This QR stays the same when you edit the event or clear a rehearsal.",
    scan: "Scan and play",
    goTo: "Or go to",
    withCode: "with the code",
    personal: "If you were sent a personal code, have it ready.",
  },
});

/** One sheet with a code's QR, in its event's brand, to print at any size. */
export default function PosterPage({ params }: PageProps<"code">) {
  const t = useTexts(texts);
  const { data, problem, reload } = useLoad(() => lookUp(params.code), [params.code]);
  useBrand(data?.event.id);
  useTitle(data?.event.name);
  const logos = logosOf(useWorn());
  if (!data) {
    return (
      <main class="centered-page">
        {problem ? <ErrorState problem={problem} onRetry={reload} /> : <Loading />}
      </main>
    );
  }
  return (
    <main class="sheet-page">
      <div class="sheet-tools">
        <Button icon={Printer} onClick={() => print()}>
          {t.print}
        </Button>
        <LanguageSwitch />
        <p class="muted">{t.lasts}</p>
      </div>
      <article class="sheet">
        <header>
          <div class="sheet-logos">
            {logos.map((logo) => (
              <LogoImage key={logo.link} logo={logo} />
            ))}
          </div>
          <h1 dir="auto" data-long={data.event.name.length > 48}>
            {data.event.name}
          </h1>
        </header>
        <section class="paper">
          <h2>{t.scan}</h2>
          <JoinQr code={data.code} />
          <p>
            {t.goTo} <b>{joinAddress(data.url)}</b> {t.withCode}
          </p>
          <JoinCode code={data.code} />
          {data.has_roster && <p>{t.personal}</p>}
        </section>
      </article>
    </main>
  );
}
