import { LayoutGrid, LogOut, Plus, Search } from "lucide-preact";
import { useState } from "preact/hooks";
import { IconButton } from "../kit/Button";
import { Select } from "../kit/choices";
import { LanguageSwitch } from "../kit/LanguageSwitch";
import { Avatar } from "../kit/marks";
import { navigate } from "../shell/router";
import { defineTexts, useLanguage, useTexts } from "../shell/texts";
import { usePanel } from "./context";
import { createsEvents, eventAddress } from "./hub";
import type { Entry, PanelEvent, PanelPageProps } from "./manifest";
import { shownTo } from "./manifests";
import { signOut } from "./staff";

const texts = defineTexts({
  es: {
    panel: "Panel",
    organisation: "Organización",
    home: "Inicio",
    events: "Eventos",
    create: "Nuevo evento",
    search: "Buscar eventos",
    noMatch: "Ningún evento coincide.",
    none: "Aún no hay eventos.",
    inactive: "(desactivado)",
    signOut: "Cerrar sesión",
    roles: { viewer: "Lector", editor: "Editor", client: "Cliente", superadmin: "SuperAdmin" },
  },
  en: {
    panel: "Panel",
    organisation: "Organisation",
    home: "Home",
    events: "Events",
    create: "New event",
    search: "Search events",
    noMatch: "No event matches.",
    none: "No events yet.",
    inactive: "(deactivated)",
    signOut: "Sign out",
    roles: { viewer: "Viewer", editor: "Editor", client: "Client", superadmin: "SuperAdmin" },
  },
});

interface SidebarProps {
  pages: Entry<PanelPageProps>[];
  events: PanelEvent[] | undefined;
  /** The open event's id or page's slug; "" at home. */
  current: string;
  organisations: { id: string; name: string }[];
  onBrowseOrganisations(): void;
  onSwitch(organisationId: string): void;
  onCreate(): void;
}

const searchable = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function Sidebar(props: SidebarProps) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { staff, organisationId } = usePanel();
  const { member } = staff;
  const [search, setSearch] = useState("");
  const found = props.events?.filter(({ name, code }) =>
    searchable(`${name} ${code}`).includes(searchable(search.trim())),
  );
  const marked = (key: string) => (key === props.current ? "page" : undefined);
  return (
    <aside class="sidebar">
      {props.organisations.length > 0 && (
        <div
          class="sidebar-organisation"
          onPointerEnter={props.onBrowseOrganisations}
          onFocusIn={props.onBrowseOrganisations}
        >
          <Select
            label={t.organisation}
            value={organisationId}
            options={props.organisations.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={props.onSwitch}
          />
        </div>
      )}
      <div class="sidebar-links">
        <a href="/panel" aria-current={marked("")}>
          <LayoutGrid aria-hidden />
          {t.home}
        </a>
      </div>
      <div class="sidebar-heading">
        <span>{t.events}</span>
        {createsEvents(staff) && (
          <IconButton icon={Plus} label={t.create} onClick={props.onCreate} />
        )}
      </div>
      <div class="sidebar-search">
        <Search aria-hidden />
        <input
          class="control"
          type="search"
          aria-label={t.search}
          placeholder={t.search}
          value={search}
          onInput={(input) => setSearch(input.currentTarget.value)}
        />
      </div>
      <nav class="sidebar-links sidebar-events" aria-label={t.events}>
        {found?.map(({ id, name, active }) => (
          <a key={id} href={eventAddress(id)} title={name} aria-current={marked(id)}>
            <span class="sidebar-dot" data-active={active} />
            <span class="truncate">{name}</span>
            {!active && <span class="visually-hidden">{t.inactive}</span>}
          </a>
        ))}
        {found?.length === 0 && <p class="field-help">{search ? t.noMatch : t.none}</p>}
      </nav>
      <nav class="sidebar-links" aria-label={t.panel}>
        {shownTo(staff, props.pages).map(({ slug, title, icon: Icon }) => (
          <a key={slug} href={`/panel/${slug}`} aria-current={marked(slug)}>
            <Icon aria-hidden />
            {title[language]}
          </a>
        ))}
      </nav>
      <div class="sidebar-foot">
        <div class="sidebar-member">
          <Avatar id={member.id} name={member.email} />
          <div>
            <div class="truncate" title={member.email}>
              {member.email}
            </div>
            <div class="muted">{t.roles[member.role]}</div>
          </div>
        </div>
        <LanguageSwitch />
        <IconButton
          icon={LogOut}
          label={t.signOut}
          onClick={() => {
            signOut();
            navigate("/panel");
          }}
        />
      </div>
    </aside>
  );
}
