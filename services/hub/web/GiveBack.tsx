/** A borrowed phone goes back to whoever lent it. */

import { Button } from "@web/kit/Button";
import { useLoad } from "@web/shell/requests";
import { forgetIdentity, forgetLender, lenderOf } from "@web/shell/session";
import { defineTexts, useTexts } from "@web/shell/texts";
import { Undo2 } from "lucide-preact";
import { isStaleToken, profileOf } from "./joining";
import type { LendingProps } from "./Lending";

const texts = defineTexts({
  es: {
    lent: (name: string) => `En este teléfono jugaba ${name}.`,
    advice: "Al devolverlo se cierra tu sesión aquí, y tus puntos quedan guardados.",
    giveBack: "Devolver el teléfono",
    mine: "Es mío",
  },
  en: {
    lent: (name: string) => `${name} was playing on this phone.`,
    advice: "Giving it back signs you out here, and your points are kept.",
    giveBack: "Give the phone back",
    mine: "It is mine",
  },
});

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
      <div class="stack">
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
