/**
 * Where a frame is refused storage, the widget on the page around it keeps the visitor's token.
 * Keep it in step with public/widget.js.
 */

const asked = new Set<string>();
/** That page's origin, once a widget there has answered. A plain iframe is told nothing. */
let keeper: string | undefined;

function hasStorage(): boolean {
  try {
    return localStorage.length >= 0;
  } catch {
    return false;
  }
}

function recall(event: string): Promise<string | null> {
  return new Promise((resolve) => {
    addEventListener("message", function hear({ source, origin, data }) {
      if (source !== parent || data?.engage !== "recalled" || data.event !== event) return;
      removeEventListener("message", hear);
      keeper = origin;
      resolve(typeof data.token === "string" ? data.token : null);
    });
    parent.postMessage({ engage: "recall", event }, "*");
  });
}

/** Say who is playing now. If it is nobody yet, this gives whoever played here before. */
export async function lodge(event: string, token: string | null): Promise<string | null> {
  if (hasStorage()) return null;
  if (!asked.has(event)) {
    asked.add(event);
    const earlier = await recall(event);
    if (!token) return earlier;
  }
  if (keeper) parent.postMessage({ engage: "keep", event, token }, keeper);
  return null;
}
