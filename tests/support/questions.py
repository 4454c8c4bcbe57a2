"""Trivias of any kinds of question, and how a person answers them."""

from playwright.sync_api import Locator, Page, expect

from services.trivia.tests.kinds import PARTNERS
from tests.support.screens import button, option

PATIENT = {"order": "fixed", "seconds": 900, "live": {"pace": "manual"}}


def publish_questions(admin, event, questions, *, solo=None, **settings) -> str:
    """The ID of a trivia that moves only when it is told to."""
    solo = {"advance": "button", **(solo or {})}
    given = {"title": "Gran trivia", **PATIENT, "questions": questions, "solo": solo, **settings}
    made = admin.post("/trivia/activities", {"event_id": event["id"], "settings": given})["id"]
    admin.post(f"/trivia/activities/{made}/publish")
    return made


def begin(page: Page, activity: str, name: str = "Ana") -> Page:
    page.goto(f"/play/trivia/{activity}")
    page.get_by_label("Nombre").fill(name)
    button(page, "Empezar").click()
    expect(page.get_by_test_id("points")).to_be_visible()
    return page


class Hosted:
    """A room for an activity, run through the API."""

    def __init__(self, admin, activity: str) -> None:
        room = admin.post(f"/trivia/activities/{activity}/rooms")
        self._admin, self._path, self.code = admin, f"/trivia/rooms/{room['id']}", room["code"]
        self.host_page = f"/host{self._path}"
        self.stage_page = f"/stage{self._path}#t={room['stage_token']}"

    def command(self, kind: str, **fields) -> None:
        self._admin.post(f"{self._path}/commands", {"type": kind, **fields})

    def next(self) -> None:
        frames = self._admin.get(f"{self._path}/frames")["frames"]
        self.command("next", step=next(f["step"] for f in frames if f["type"] == "room"))


def write(page: Page, text: str) -> None:
    page.get_by_label("Tu respuesta").fill(text)
    button(page, "Enviar").click()


def tick(page: Page, *labels: str) -> None:
    for label in labels:
        option(page, label).click()
        expect(option(page, label)).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Confirmar").click()


def tap_pairs(page: Page, pairs: dict[str, str]) -> None:
    for left, right in pairs.items():
        button(page, left).tap()
        button(page, right).tap()


def lines(page: Page, state: str) -> Locator:
    return page.locator(f".pairs path[data-state={state}]")


RIGHT_ANSWERS = (
    lambda page: option(page, "Marte").click(),
    lambda page: tick(page, "2", "4"),
    lambda page: option(page, "Sí").click(),
    lambda page: write(page, " bogota"),
    lambda page: write(page, "3,14"),
    lambda page: tap_pairs(page, PARTNERS),
)
"""For `EVERY_KIND`, in its order."""
