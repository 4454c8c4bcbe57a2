/** Someone else takes a turn on this phone, and then gives it back. */

import { Button } from "@web/kit/Button";
import { currentKiosk } from "@web/shell/kiosk";
import { useLoad } from "@web/shell/requests";
import { forgetIdentity, forgetLender, type Identity, lenderOf } from "@web/shell/session";
import { defineTexts, useTexts } from "@web/shell/texts";
import { Undo2, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { RecoverDialog } from "./dialogs";
import { isStaleToken, profileOf, takeOver } from "./joining";

const texts = defineTexts({
  es: {
    other: "Otra persona va a usar este teléfono",
    lent: (name: string) => `En este teléfono jugaba ${name}.`,
    advice: "Al devolverlo se cierra tu sesión aquí, y tus puntos quedan guardados.",
    giveBack: "Devolver el teléfono",
    mine: "Es mío",
  },
  en: {
    other: "Someone else will use this phone",
    lent: (name: string) => `${name} was playing on this phone.`,
    advice: "Giving it back signs you out here, and your points are kept.",
    giveBack: "Give the phone back",
    mine: "It is mine",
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

/** Null if nobody lent it, or they have been signed out since, as by clearing a rehearsal. */
async function lenderName(eventId: string): Promise<string | null> {
  const lender = lenderOf(eventId);
  try {
    return lender && (await profileOf(lender.token)).participant.name;
  } catch (error) {
    if (isStaleToken(error)) forgetLender(eventId);
    return lenderOf(eventId)?.participant.name ?? null;
  }
}

export function GiveBack({ identity: { event }, onChange }: LendingProps) {
  const t = useTexts(texts);
  const { data: name, reload } = useLoad(() => lenderName(event.id), [event.id]);
  if (!name) return null;

  function giveBack(): void {
    forgetIdentity(event.id);
    onChange();
  }

  function keep(): void {
    forgetLender(event.id);
    reload();
  }

  return (
    <section class="card stack">
      <p>
        <b>{t.lent(name)}</b> <span class="muted">{t.advice}</span>
      </p>
      <div class="row">
        <Button variant="secondary" size="small" icon={Undo2} onClick={giveBack}>
          {t.giveBack}
        </Button>
        <Button variant="ghost" size="small" onClick={keep}>
          {t.mine}
        </Button>
      </div>
    </section>
  );
}
