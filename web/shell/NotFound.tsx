import { Compass } from "lucide-preact";
import { LinkButton } from "../kit/Button";
import { PhoneLayout } from "../kit/PhoneLayout";
import { Empty } from "../kit/States";
import type { PageProps } from "./manifest";
import { defineTexts, useTexts, useTitle } from "./texts";

const texts = defineTexts({
  es: {
    title: "Esta página no existe",
    advice: "Revisa el enlace, o entra con el código que ves en pantalla.",
    home: "Ir al inicio",
  },
  en: {
    title: "This page does not exist",
    advice: "Check the link, or join with the code on the screen.",
    home: "Go to the home page",
  },
});

export default function NotFound(_: PageProps) {
  const t = useTexts(texts);
  useTitle(t.title);
  return (
    <PhoneLayout centered>
      <Empty
        icon={Compass}
        title={t.title}
        heading="h1"
        action={<LinkButton href="/">{t.home}</LinkButton>}
      >
        {t.advice}
      </Empty>
    </PhoneLayout>
  );
}
