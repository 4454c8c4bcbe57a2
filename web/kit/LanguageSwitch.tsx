import { Languages } from "lucide-preact";
import { setLanguage, useLanguage } from "../shell/texts";
import { Button, IconButton } from "./Button";

/** Names the other language in its own words, for whoever cannot read this one. */
export function LanguageSwitch({ iconOnly }: { iconOnly?: boolean }) {
  const other = useLanguage() === "es" ? "en" : "es";
  const name = other === "es" ? "Español" : "English";
  const shared = { icon: Languages, lang: other, onClick: () => setLanguage(other) };
  if (iconOnly) return <IconButton {...shared} label={name} />;
  return (
    <Button {...shared} variant="ghost" size="small">
      {name}
    </Button>
  );
}
