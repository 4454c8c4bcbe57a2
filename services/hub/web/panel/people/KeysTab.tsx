import { Button, LinkButton } from "@web/kit/Button";
import { Switch } from "@web/kit/choices";
import { Badge } from "@web/kit/marks";
import { Empty } from "@web/kit/States";
import { hub } from "@web/panel/hub";
import { ConfirmDialog, Menu, PanelSection } from "@web/panel/layout";
import type { EventTabProps } from "@web/panel/manifest";
import { useFresh } from "@web/panel/useFresh";
import { formatMoment } from "@web/panel/zones";
import { dataOf } from "@web/shell/api";
import { defineTexts, useLanguage, useTexts } from "@web/shell/texts";
import { BadgeCheck, Ban, BookOpen, KeyRound, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schemas } from "./api";
import { NameDialog, Pending, Row, type Secret, SecretDialog } from "./parts";

const texts = defineTexts({
  es: {
    title: "Claves de API",
    lead: "Con una clave, un juego o una app de fuera suma puntos y lee el ranking de este evento.",
    docs: "Ver la API",
    add: "Nueva clave",
    create: "Crear clave",
    nameHelp: "Quién la usará, por ejemplo «Juego del patrocinador».",
    vouch: "Puede identificar personas",
    vouchHelp: "La app pide enlaces de un solo uso con los que su gente entra ya identificada.",
    vouches: "Identifica personas",
    empty: "Aún no hay claves",
    emptyAdvice: "Crea una para cada programa, y podrás revocarlas por separado.",
    created: (when: string) => `Creada el ${when}`,
    revoked: "Revocada",
    actions: (name: string) => `Acciones para ${name}`,
    revoke: "Revocar",
    revokeAdvice: (name: string) =>
      `«${name}» dejará de funcionar. Los puntos que envió se conservan.`,
    issued: "Esta es la clave",
    issuedAdvice: "Guárdala en el servidor del programa, nunca en una página web.",
    addresses: "Para quien programa",
    points: "Sumar puntos",
    links: "Pedir un enlace de entrada",
  },
  en: {
    title: "API keys",
    lead: "With a key, an outside game or app adds points and reads this event's ranking.",
    docs: "See the API",
    add: "New key",
    create: "Create key",
    nameHelp: "Who will use it, such as “Sponsor's game”.",
    vouch: "May identify people",
    vouchHelp: "The app asks for one-use links, by which its people come in already identified.",
    vouches: "Identifies people",
    empty: "No keys yet",
    emptyAdvice: "Make one for each program, so that you can revoke them separately.",
    created: (when: string) => `Created ${when}`,
    revoked: "Revoked",
    actions: (name: string) => `Actions for ${name}`,
    revoke: "Revoke",
    revokeAdvice: (name: string) => `“${name}” stops working. The points that it posted stay.`,
    issued: "Here is the key",
    issuedAdvice: "Keep it on the program's server, never in a web page.",
    addresses: "For the developer",
    points: "Add points",
    links: "Ask for an entry link",
  },
});

const KEYS = "/api/v1/hub/events/{event_id}/keys";

export default function KeysTab({ staff, event }: EventTabProps) {
  const t = useTexts(texts);
  const language = useLanguage();
  const [adding, setAdding] = useState(false);
  const [mayVouch, setMayVouch] = useState(false);
  const [revoking, setRevoking] = useState<Schemas["ListedKey"] | null>(null);
  const [secret, setSecret] = useState<Secret | null>(null);
  const api = hub(staff);
  const path = { event_id: event.id };
  const { data, problem, reload } = useFresh(
    () => dataOf(api.GET(KEYS, { params: { path } })),
    [event.id],
  );

  async function issue(name: string): Promise<void> {
    const body = { name, may_vouch: mayVouch };
    const { key } = await dataOf(api.POST(KEYS, { params: { path }, body }));
    setSecret({ title: t.issued, advice: t.issuedAdvice, text: key });
    setAdding(false);
    setMayVouch(false);
    reload();
  }

  const revoke = (key_id: string) =>
    api.DELETE(`${KEYS}/{key_id}`, { params: { path: { ...path, key_id } } }).then(reload);

  function row(key: Schemas["ListedKey"]) {
    const note = t.created(formatMoment(key.created_at, event.timezone, language));
    const badges = key.revoked ? (
      <Badge tone="wrong" icon={Ban}>
        {t.revoked}
      </Badge>
    ) : (
      key.may_vouch && <Badge icon={BadgeCheck}>{t.vouches}</Badge>
    );
    const action = { label: t.revoke, icon: Ban, danger: true, onSelect: () => setRevoking(key) };
    return (
      <Row key={key.id} id={key.id} name={key.name} note={note} badges={badges}>
        <Menu label={t.actions(key.name)} items={[!key.revoked && action]} />
      </Row>
    );
  }

  const add = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      {t.add}
    </Button>
  );
  const docs = (
    <LinkButton variant="secondary" icon={BookOpen} href="/docs" target="_blank">
      {t.docs}
    </LinkButton>
  );
  return (
    <PanelSection title={t.title} description={t.lead} actions={add}>
      {!data && <Pending problem={problem} reload={reload} />}
      {data?.keys.length === 0 && (
        <Empty icon={KeyRound} title={t.empty}>
          {t.emptyAdvice}
        </Empty>
      )}
      {data && data.keys.length > 0 && (
        <>
          <ul class="people-list">{data.keys.map(row)}</ul>
          <div class="people-card stack">
            <h3>{t.addresses}</h3>
            <Address label={t.points} path={`ranking/events/${event.id}/points`} />
            <Address label={t.links} path={`hub/events/${event.id}/entry-links`} />
            {docs}
          </div>
        </>
      )}
      {adding && (
        <NameDialog
          title={t.add}
          action={t.create}
          help={t.nameHelp}
          onSave={issue}
          onClose={() => setAdding(false)}
        >
          <Switch label={t.vouch} help={t.vouchHelp} value={mayVouch} onChange={setMayVouch} />
        </NameDialog>
      )}
      {revoking && (
        <ConfirmDialog
          danger
          title={t.revoke}
          action={t.revoke}
          onConfirm={() => revoke(revoking.id)}
          onClose={() => setRevoking(null)}
        >
          {t.revokeAdvice(revoking.name)}
        </ConfirmDialog>
      )}
      {secret && <SecretDialog secret={secret} onClose={() => setSecret(null)} />}
    </PanelSection>
  );
}

function Address({ label, path }: { label: string; path: string }) {
  return (
    <div class="field">
      <p class="field-help">{label}</p>
      <pre class="people-code" translate={false}>{`POST ${location.origin}/api/v1/${path}`}</pre>
    </div>
  );
}
