/** The dialogs that most players never open. */

import { lazy } from "@web/shell/lazy";

export const DetailsDialog = lazy(
  async () => (await import("./entry/DetailsDialog")).DetailsDialog,
);
export const ProfileDialog = lazy(async () => (await import("./ProfileDialog")).ProfileDialog);
export const RecoverDialog = lazy(async () => (await import("./RecoverDialog")).RecoverDialog);
