import type { LucideIcon } from "lucide-preact";
import type { components } from "../../services/hub/web/api.generated";
import type { Lazy } from "../shell/manifest";
import type { Texts } from "../shell/texts";

export type StaffSession = components["schemas"]["StaffSession"];
export type Role = StaffSession["member"]["role"];
export type PanelEvent = components["schemas"]["Event"];

export interface PanelPageProps {
  staff: StaffSession;
  /** The organisation being worked in. Only a SuperAdmin can switch to another. */
  organisationId: string;
}

export interface EventTabProps extends PanelPageProps {
  event: PanelEvent;
  /** Call after changing the event, so that the rest of the panel follows. */
  onEventChange: () => void;
}

export interface ActivityTabProps extends EventTabProps {
  game: string;
  activity: { id: string; title: string; version: number; revision: number | null };
}

/** One place in the panel's navigation. */
export interface Entry<Props> {
  /** Its segment in the address. */
  slug: string;
  title: Texts<string>;
  icon: LucideIcon;
  /** The least role that sees it. */
  role: Role;
  order: number;
  load: Lazy<Props>;
}

export interface FieldSchema {
  type?: string;
  default?: unknown;
  properties?: Record<string, FieldSchema>;
  items?: FieldSchema;
  [keyword: string]: unknown;
}

/** What a purpose-made editor gets from the settings form. */
export interface EditorProps<Value = unknown> {
  value: Value;
  onChange: (value: Value) => void;
  label: string;
  help?: string | undefined;
  /** The server's messages, by dotted path below this field; "" is the field itself. */
  errors: Record<string, string>;
  /** With references resolved. */
  schema: FieldSchema;
  /** All of the settings being edited, this field included. */
  settings: Record<string, unknown>;
}

/** The default export of `services/<name>/web/panel.ts`, which only the panel loads. */
export interface PanelManifest {
  /** Its place among the games to choose from. Lower comes first, and those with none last. */
  order?: number;
  /** In the sidebar, at `/panel/<slug>`. */
  pages?: Entry<PanelPageProps>[];
  /** At `/panel/events/<id>/<slug>`. */
  eventTabs?: Entry<EventTabProps>[];
  /** At the top of an event's first tab. It renders nothing unless something needs attention. */
  eventNotice?: Lazy<EventTabProps>;
  /** Beside the editor of this game's activities, at `/panel/events/<id>/<game>/<id>/<slug>`. */
  activityTabs?: Entry<ActivityTabProps>[];
  /** By the name that a setting gives with `widget(…)`. Any game may use any of them. */
  // biome-ignore lint/suspicious/noExplicitAny: each editor has its own type of value
  editors?: Record<string, Lazy<EditorProps<any>>>;
}
