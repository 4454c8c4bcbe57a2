/** What the panel's pages are built from. */

import type { ComponentChildren } from "preact";
import { useTitle } from "../shell/texts";
import "./layout.css";

export { ConfirmDialog } from "./ConfirmDialog";
export { Menu, type MenuItem } from "./Menu";

interface Headed {
  title: string;
  description?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A whole page, under the only `h1`. A tab of an event or activity uses sections instead. */
export function PanelPage({ title, description, actions, children }: Headed) {
  useTitle(title);
  return (
    <div class="panel-page">
      <header class="panel-head">
        <div>
          <h1>{title}</h1>
          {description && <div class="panel-description">{description}</div>}
        </div>
        {actions && <div class="panel-actions">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export function PanelSection({ title, description, actions, children }: Headed) {
  return (
    <section class="panel-section">
      <div class="panel-head">
        <div>
          <h2>{title}</h2>
          {description && <div class="panel-description">{description}</div>}
        </div>
        {actions && <div class="panel-actions">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
