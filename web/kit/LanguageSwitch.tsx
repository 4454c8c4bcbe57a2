import { Languages } from "lucide-preact";
import { setLanguage, useLanguage } from "../shell/texts";
import { Button } from "./Button";

/** Names the other language in its own words, for whoever cannot read this one. */
export function LanguageSwitch() {
  const other = useLanguage() === "es" ? "en" : "es";
  return (
    <Button
      variant="ghost"
      size="small"
      icon={Languages}
      lang={other}
      onClick={() => setLanguage(other)}
    >
      {other === "es" ? "Español" : "English"}
    </Button>
  );
}
