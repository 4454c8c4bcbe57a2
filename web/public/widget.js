// Puts an activity where this script's tag is:
// <script async src="https://HOST/widget.js" data-activity="GAME/ID"></script>
(() => {
  const script = document.currentScript;
  const { activity = "", title = "Engage Hub", height = "" } = script.dataset;
  if (!/^[a-z][a-z0-9_]*\/[0-9a-f-]{36}$/.test(activity)) {
    console.error('Engage Hub: the widget needs data-activity="GAME/ID". Copy it from the panel.');
    return;
  }

  const frame = document.createElement("iframe");
  frame.src = new URL(`/play/${activity}`, script.src).href;
  frame.title = title;
  frame.allow = "autoplay; fullscreen; screen-wake-lock";
  // Set one by one: a site's content security policy may forbid a style attribute.
  Object.assign(frame.style, {
    display: "block",
    width: "100%",
    height: "680px",
    // Some of the page stays in reach, so that a finger can always scroll past the game.
    maxHeight: height ? "none" : "90vh",
    border: "0",
    borderRadius: "16px",
  });
  if (height) frame.style.height = /^\d+$/.test(height) ? `${height}px` : height;

  // A browser that blocks third-party storage gives the frame none, so it asks us to remember.
  const { origin } = new URL(frame.src);
  addEventListener("message", ({ source, origin: from, data }) => {
    if (source !== frame.contentWindow || from !== origin) return;
    const { engage, event, token } = data ?? {};
    const key = `engage:visitor:${event}`;
    try {
      if (engage === "recall") {
        source.postMessage({ engage: "recalled", event, token: localStorage.getItem(key) }, origin);
      } else if (engage === "keep") {
        if (token) localStorage.setItem(key, token);
        else localStorage.removeItem(key);
      }
    } catch {
      // This page has no storage either.
    }
  });

  if (document.body?.contains(script)) script.after(frame);
  else if (document.body) document.body.append(frame);
  else addEventListener("DOMContentLoaded", () => document.body.append(frame));
})();
