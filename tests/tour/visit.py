"""One page on its way through some screens, and what it complains of."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.browser import PATIENCE_MS
from tests.support.screens import LAPTOP, PROJECTOR
from tests.tour.room import QuickRoom, Room

PHONE = (360, 640)
SIZES = {"player": (PHONE, LAPTOP), "stage": (PROJECTOR,), "panel": (LAPTOP, PHONE)}
LANGUAGES, BRANDS = ("es", "en"), ("default", "light")

COUNT_FETCHES = """{
  const send = fetch;
  window.fetching = 0;
  window.fetch = (...given) => (fetching++, send(...given).finally(() => fetching--));
}"""
SETTLED = """async () => {
  const still = () => !window.fetching && document.fonts.status === "loaded"
    && !document.querySelector("[data-curtain], .loading")
    && [...document.images].every((image) => image.complete || image.loading === "lazy");
  const deadline = performance.now() + PATIENCE;
  for (let frames = 0; frames < 4; frames = still() ? frames + 1 : 0) {
    if (performance.now() > deadline) throw new Error(`${location} is still loading`);
    await new Promise(requestAnimationFrame);
  }
}""".replace("PATIENCE", str(PATIENCE_MS))
STORE = """(entries) => {
  localStorage.clear();
  for (const [key, value] of Object.entries(entries)) localStorage[`engage:${key}`] = value;
}"""
MOVE = "(to) => { history.pushState(null, '', to); dispatchEvent(new PopStateEvent('popstate')) }"


@dataclass(frozen=True)
class Walk:
    """`steps` yields the name of each screen as it reaches it. The first size is the main one."""

    name: str
    steps: Callable[["Visit"], Iterator[str]]
    sizes: tuple[tuple[int, int], ...]


def walks_of(audience):
    """A list, and the decorator that adds a walk to it."""
    walks = []

    def add(steps):
        name = f"{audience}-{steps.__name__}".replace("_", "-")
        walks.append(Walk(name, steps, SIZES[audience]))
        return steps

    return walks, add


class Tour:
    """Walks share two browser contexts, one with touch, and so their caches."""

    def __init__(self, browser, url, venue):
        self.venue, self.url = venue, url
        self._contexts = {
            touch: browser.new_context(base_url=url, has_touch=touch, reduced_motion="reduce")
            for touch in (True, False)
        }
        for context in self._contexts.values():
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(COUNT_FETCHES)

    def close(self):
        for context in self._contexts.values():
            context.close()

    def take(self, walk, language, brand) -> Iterator[tuple[str, "Visit"]]:
        """Each screen's full name, while its visit's page is showing it."""
        page = self._contexts[walk.sizes[0] == PHONE].new_page()
        with ExitStack() as leaving:
            visit = Visit(self, page, language, brand, leaving)
            try:
                visit.resize(walk.sizes[0])
                for screen in walk.steps(visit):
                    visit.settle()
                    yield f"{walk.name}-{screen}", visit
                    visit.resize(walk.sizes[0])
            finally:
                page.close()


class Visit:
    def __init__(self, tour, page, language, brand, leaving):
        self.venue, self.page, self.language = tour.venue, page, language
        self.complaints: list[str] = []
        self._excused: list[str] = []
        self._brand, self._leaving, self._host = brand, leaving, urlsplit(tour.url).netloc
        page.on("console", self._hear)
        page.on("pageerror", lambda error: self.complaints.append(f"Uncaught: {error}"))
        page.on("request", lambda request: self._watch(request.url))
        page.on("websocket", lambda socket: self._watch(socket.url))

    def _hear(self, message):
        said = f"{message.text} at {message.location['url']}"
        if message.type == "error" and not any(part in said for part in self._excused):
            self.complaints.append(f"Console: {said}")

    def _watch(self, url):
        address = urlsplit(url)
        if address.scheme not in ("data", "blob") and address.netloc != self._host:
            self.complaints.append(f"Another origin: {url}")

    def excuse(self, text):
        """Chromium logs every refused request, even the one that an error's screen is about."""
        self._excused.append(text)

    def event(self, name):
        """One of the venue's events, wearing this visit's brand."""
        event = getattr(self.venue, name)
        kit = self.venue.kit if self._brand == "light" else None
        event.staff.put(f"{event.hub}/brand", {"brand_id": kit})
        return event

    def room(self, event=None, trivia=None):
        """Without an event, a quick room."""
        room = Room(event, trivia) if event else QuickRoom(self.venue)
        self._leaving.callback(room.close)
        return room

    def afterwards(self, undo, *arguments):
        self._leaving.callback(undo, *arguments)

    def open(self, address, ready, *, person=None, staff=None):
        """Load a page in a browser that knows nobody but this participant or member."""
        kept = {"language": self.language}
        if person:
            kept[f"identity:{person.entry['event']['id']}"] = person.entry
        if staff:
            kept["staff"] = {"token": staff.token, "member": staff.get("/hub/account")}
        self.page.goto("/livez")
        self.page.evaluate(STORE, {key: json.dumps(value) for key, value in kept.items()})
        self.page.goto(address)
        self.see(ready)

    def project(self, event, address, ready):
        self.open(f"{address}#t={event.stage_token}", ready)

    def move(self, address, ready):
        """Go to another page without loading the document again."""
        self.page.evaluate(MOVE, address)
        self.see(ready)

    def see(self, selector):
        expect(self.page.locator(selector).first).to_be_visible()

    def click(self, selector, ready):
        self.page.locator(selector).first.click()
        self.see(ready)

    def press(self, spanish, english, ready):
        name = spanish if self.language == "es" else english
        self.page.get_by_role("button", name=name, exact=True).first.click()
        self.see(ready)

    def dismiss(self):
        self.page.keyboard.press("Escape")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def settle(self):
        self.page.evaluate(SETTLED)

    def resize(self, size):
        wanted = {"width": size[0], "height": size[1]}
        if self.page.viewport_size != wanted:
            self.page.set_viewport_size(wanted)
            self.settle()
