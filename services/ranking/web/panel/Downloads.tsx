import { ExportButton } from "@web/results/ExportButton";
import { type Look, useLook } from "@web/results/look";
import { PictureButtons } from "@web/results/PictureButtons";
import { useMemo } from "preact/hooks";
import type { Choice } from "../shapes";
import { describe, queryOf } from "./describing";
import { useDesk } from "./desk";

/** The event's look under the ranking's own brand. */
export function useRankingLook(): Look | undefined {
  const { event, overview } = useDesk();
  const look = useLook(event.id);
  const own = overview.look.brand ?? {};
  return useMemo(
    () =>
      look && {
        band: own.header ?? own.background ?? look.band,
        primary: own.primary ?? look.primary,
        palette: own.palette ?? look.palette,
        logo: own.logo_position === "hidden" ? null : (own.logo ?? look.logo),
      },
    [look, JSON.stringify(own)],
  );
}

interface DownloadsProps {
  title: string;
  choice: Choice;
  /** What the file's address takes besides the choice. */
  query?: Record<string, string>;
  draw(width: number, look: Look): Promise<HTMLCanvasElement>;
}

/** What is on screen as a picture and, for editors, as a sheet or a PDF. */
export function Downloads({ title, choice, query, draw }: DownloadsProps) {
  const { event, staff, overview, edits } = useDesk();
  const look = useRankingLook();
  const subtitle = [event.name, ...describe(choice, overview).filters].join(" · ");
  return (
    <>
      {look && (
        <PictureButtons {...{ title, subtitle, look }} body={(width) => draw(width, look)} />
      )}
      {edits && (
        <ExportButton
          title={title}
          path={`/api/v1/ranking/events/${event.id}/export`}
          query={{ ...queryOf(choice), ...query }}
          token={staff.token}
        />
      )}
    </>
  );
}
