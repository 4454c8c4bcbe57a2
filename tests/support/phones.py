"""What happens to a phone apart from what its owner taps."""

import json

from playwright.sync_api import Page

from tests.support.api import Client

_LOCKABLE = """
const sockets = new Set();
let locked = false;
window.WebSocket = class extends WebSocket {
  constructor(...options) {
    super(...options);
    sockets.add(this);
    if (locked) this.close();
  }
};
Object.defineProperty(document, "hidden", { get: () => locked });
Object.defineProperty(document, "visibilityState", { get: () => (locked ? "hidden" : "visible") });
window.setLocked = (wanted) => {
  locked = wanted;
  if (locked) for (const socket of sockets) socket.close();
  document.dispatchEvent(new Event("visibilitychange"));
};
"""


def lockable(phone: Page) -> Page:
    phone.add_init_script(f"{{{_LOCKABLE}}}")
    return phone


def lock(phone: Page) -> None:
    """Its page is hidden, its sockets close and nothing reaches it."""
    phone.context.set_offline(True)
    phone.evaluate("setLocked(true)")


def wake(phone: Page) -> None:
    phone.context.set_offline(False)
    phone.evaluate("setLocked(false)")


def caller_of(phone: Page, anyone: Client, event_id: str) -> Client:
    """Calls the API as whoever is playing on this phone."""
    stored = phone.evaluate("(id) => localStorage.getItem(`engage:identity:${id}`)", event_id)
    return anyone.holding(json.loads(stored)["token"])


def overhear(screen: Page) -> list[str]:
    """Grows with every socket frame that this screen is sent."""
    heard: list[str] = []
    screen.on("websocket", lambda socket: socket.on("framereceived", lambda t: heard.append(t)))
    return heard
