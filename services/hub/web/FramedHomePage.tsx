import { defineTexts, useTexts, useTitle } from "@web/shell/texts";
import { Entrance } from "./Entrance";
import { JoinForm } from "./JoinForm";

const texts = defineTexts({
  es: { title: "Entra con tu código" },
  en: { title: "Join with your code" },
});

/** The home page inside an iframe, without the ways out to pages that cannot be framed. */
export default function FramedHomePage() {
  const t = useTexts(texts);
  useTitle();
  return (
    <Entrance heading={<h1 class="entrance-event">{t.title}</h1>}>
      <JoinForm />
    </Entrance>
  );
}
