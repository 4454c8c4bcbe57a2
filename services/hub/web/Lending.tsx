/** Someone else takes a turn on this phone. */

import { Button } from "@web/kit/Button";
import { currentKiosk } from "@web/shell/kiosk";
import type { Identity } from "@web/shell/session";
import { defineTexts, useTexts } from "@web/shell/texts";
import { Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { RecoverDialog } from "./dialogs";
import { takeOver } from "./joining";

const texts = defineTexts({
  es: {
    other: "Otra persona va a usar este teléfono",
  },
  en: {
    other: "Someone else will use this phone",
  },
});

export interface LendingProps {
  identity: Identity;
  /** This browser is now someone else. */
  onChange(): void;
}

export function Lend({ identity, onChange }: LendingProps) {
  const t = useTexts(texts);
  const [asking, setAsking] = useState(false);
  if (currentKiosk()) return null;
  return (
    <>
      <Button variant="ghost" size="small" icon={Users} onClick={() => setAsking(true)}>
        {t.other}
      </Button>
      {asking && (
        <RecoverDialog
          borrowed
          initialCode={identity.event.code}
          onEnter={(admission) => {
            takeOver(admission);
            setAsking(false);
            onChange();
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
