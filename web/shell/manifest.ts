import type { LucideIcon } from "lucide-preact";
import type { ComponentType } from "preact";
import type { Identity } from "./session";
import type { Texts } from "./texts";

export type Lazy<Props> = () => Promise<{ default: ComponentType<Props> }>;

export interface PageProps<Param extends string = never> {
  params: Record<Param, string>;
  query: URLSearchParams;
}

export interface EventSectionProps {
  identity: Identity;
}

export interface Route {
  path: string;
  load: Lazy<PageProps<string>>;
}

export interface Contribution<Props> {
  /** Lower comes first. */
  order: number;
  load: Lazy<Props>;
}

/** The default export of `services/<name>/web/index.ts`. Every page loads it: keep it tiny. */
export interface Manifest {
  routes: Route[];
  /** A game has activities, played at `/play/<name>/:id` and projected at `/stage/<name>/:id`. */
  game?: { name: Texts<string>; blurb: Texts<string>; icon: LucideIcon };
  /** Shown under the join form. */
  home?: Contribution<object>;
  /** Shown on the participant's event page; renders nothing when it has nothing to offer. */
  event?: Contribution<EventSectionProps>;
}

type ParamsOf<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamsOf<Tail>
    : Rest
  : never;

/** A route whose page may only ask for the `:params` that its path has. */
export function route<Path extends string>(
  path: Path,
  load: () => Promise<{ default: (props: PageProps<ParamsOf<Path>>) => unknown }>,
): Route {
  return { path, load: load as Route["load"] };
}
