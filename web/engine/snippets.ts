/** The HTML that puts an activity in someone else's page. Keep it in step with public/widget.js. */

const ENTITIES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };
const FRAME_STYLE =
  "display:block;width:100%;height:680px;max-height:90vh;border:0;border-radius:16px";

const attribute = (text: string) => text.replace(/[&"<>]/g, (sign) => ENTITIES[sign] ?? sign);

export function iframeSnippet(url: string, title: string): string {
  const named = `src="${attribute(url)}" title="${attribute(title)}"`;
  return `<iframe ${named} allow="autoplay; fullscreen; screen-wake-lock" style="${FRAME_STYLE}"></iframe>`;
}

export function widgetSnippet(origin: string, activity: string, title: string): string {
  const named = `data-activity="${attribute(activity)}" data-title="${attribute(title)}"`;
  return `<script async src="${attribute(origin)}/widget.js" ${named}></script>`;
}
