/** Move the pictures and recordings that came inside a file into the library. */

import type { Shelf, Verdict } from "@web/brand/library";
import { sendRequest } from "@web/shell/http";
import { asProblem } from "@web/shell/problem";
import type { Ready } from "./files";

type Attachment = Ready["attachments"][number];

const BATCH = 20;
const PATIENCE_MS = 240_000;

const bytesOf = ({ base64 }: Attachment) => Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));

function relinked(ready: Ready, linkOf: (standIn: Attachment) => string): Ready {
  if (ready.attachments.length === 0) return ready;
  const links = new Map(ready.attachments.map((one) => [one.link, linkOf(one)]));
  const question = JSON.parse(JSON.stringify(ready.question), (_, it) => links.get(it) ?? it);
  return { ...ready, question };
}

/** The question with its pictures inline, to be looked at before anything is stored. */
export const illustrated = (ready: Ready) =>
  relinked(ready, ({ link, base64 }) => {
    // Browsers tell the other formats by their content.
    return `data:image/${link.endsWith(".svg") ? "svg+xml" : "png"};base64,${base64}`;
  }).question;

/** Each one's link in the library, or nothing where it was refused. */
async function upload({ token, organisationId }: Shelf, batch: Attachment[]) {
  const body = new FormData();
  for (const one of batch) body.append("file", new Blob([bytesOf(one)]), one.name);
  const address = `/api/v1/hub/assets?organisation_id=${organisationId}`;
  try {
    const request = new Request(address, { method: "POST", body });
    const reply = await sendRequest(request, { token, timeoutMs: PATIENCE_MS });
    const verdicts: Verdict[] = (await reply.json()).files;
    // An archive under a picture's name has a verdict for each file in it.
    const own = (one: Attachment, at: number) =>
      verdicts.length === batch.length ? verdicts[at] : verdicts.find((v) => v.name === one.name);
    return batch.map((one, at) => own(one, at)?.asset?.link);
  } catch (error) {
    if (asProblem(error).field === "file") return [];
    throw error;
  }
}

const kindOf = (link: string) => /\.mp[34]$/.exec(link)?.[0];

/** The questions with their library links. One whose file the library refuses is left out. */
export async function stored(
  shelf: Shelf,
  questions: Ready[],
  onProgress: (done: number, all: number) => void,
): Promise<Ready[]> {
  const every = questions.flatMap(({ attachments }) => attachments);
  const distinct = [...new Map(every.map((one) => [one.link, one])).values()];
  const links = new Map<string, string>();
  for (let done = 0; done < distinct.length; done += BATCH) {
    onProgress(done, distinct.length);
    const batch = distinct.slice(done, done + BATCH);
    const given = await upload(shelf, batch);
    for (const [at, { link }] of batch.entries()) {
      const own = given[at];
      if (own && kindOf(own) === kindOf(link)) links.set(link, own);
    }
  }
  return questions
    .filter(({ attachments }) => attachments.every(({ link }) => links.has(link)))
    .map((ready) => relinked(ready, ({ link }) => links.get(link) ?? link));
}
