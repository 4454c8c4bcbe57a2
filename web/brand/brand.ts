import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { components } from "../../services/hub/web/api.generated";
import { observable, useObservable } from "../shell/observable";

export type Brand = components["schemas"]["Brand"];

/** The override's parts over the kit's. A built-in choice displaces an inherited upload. */
export function inherit(kit: Brand, override: Brand | null | undefined): Brand {
  const own = Object.entries(override ?? {}).filter(([, part]) => part != null);
  return {
    ...kit,
    ...(override?.font && { font_file: null }),
    ...(override?.backdrop && { background_image: null }),
    ...Object.fromEntries(own),
  };
}

/** What the document is dressed in. */
export const worn = observable<Brand>({});

/** Dresses one part of a page, as the panel's sample is. */
export const LocalBrand = createContext<Brand | null>(null);

export function useWorn(): Brand {
  const everywhere = useObservable(worn);
  return useContext(LocalBrand) ?? everywhere;
}
