import { HomeContributions } from "@web/shell/Contributions";
import { defineTexts, useTexts, useTitle } from "@web/shell/texts";
import { Entrance } from "./Entrance";
import { JoinForm } from "./JoinForm";

const texts = defineTexts({
  es: {
    everyone: "Toda la sala,",
    playing: "en juego.",
    lead: "Escribe el código que ves en pantalla y juega desde tu teléfono. Sin cuentas ni descargas.",
  },
  en: {
    everyone: "The whole room,",
    playing: "in play.",
    lead: "Type the code on the screen and play from your phone. No account, nothing to install.",
  },
});

export default function HomePage() {
  const t = useTexts(texts);
  useTitle();
  const heading = (
    <>
      <h1>
        {t.everyone} <em>{t.playing}</em>
      </h1>
      <p class="entrance-lead">{t.lead}</p>
    </>
  );
  return (
    <Entrance heading={heading}>
      <JoinForm />
      <HomeContributions />
    </Entrance>
  );
}
