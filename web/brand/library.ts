/** The organisation's files, as the panel reads and uploads them. */

import type { components, paths } from "../../services/hub/web/api.generated";
import { createApi, dataOf } from "../shell/api";
import { ownProblem, problemFrom } from "../shell/problem";
import { currentLanguage } from "../shell/texts";

export type Asset = components["schemas"]["Asset"];
export type Kind = Asset["kind"];
export type Verdict = components["schemas"]["Verdict"];

export interface Shelf {
  token: string;
  organisationId: string;
  kind?: Kind | undefined;
}

const LARGEST_UPLOAD = 110 * 1024 * 1024;

// With HEIC left out, an iPhone converts its photos to JPEG by itself.
export const ACCEPTED: Record<Kind, string> = {
  image: ".png,.jpg,.jpeg,.webp,.gif,.svg,.avif",
  audio: ".mp3",
  video: ".mp4,.m4v",
  font: ".woff2,.woff,.ttf,.otf",
};

export async function listAssets({ token, organisationId, kind }: Shelf): Promise<Asset[]> {
  const query = { organisation_id: organisationId, ...(kind && { kind }) };
  const call = createApi<paths>(token).GET("/api/v1/hub/assets", { params: { query } });
  return (await dataOf(call)).assets;
}

/** One verdict for a file, or one for each entry of a ZIP. `fetch` cannot report progress. */
export async function uploadFile(
  { token, organisationId, kind }: Shelf,
  file: File,
  onProgress: (share: number) => void,
): Promise<Verdict[]> {
  if (file.size > LARGEST_UPLOAD) throw ownProblem("body_too_large", 413);
  const query = new URLSearchParams({ organisation_id: organisationId, name: file.name });
  if (kind) query.set("kind", kind);
  const request = new XMLHttpRequest();
  request.open("POST", `/api/v1/hub/assets?${query}`);
  request.setRequestHeader("Authorization", `Bearer ${token}`);
  request.setRequestHeader("Accept-Language", currentLanguage());
  request.setRequestHeader("Content-Type", "application/octet-stream");
  request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
  await new Promise((ended) => {
    request.onloadend = ended;
    request.send(file);
  });
  const { status, responseText } = request;
  if (status === 0) throw ownProblem("network");
  if (status !== 200) throw await problemFrom(new Response(responseText, { status }));
  return JSON.parse(responseText).files;
}
