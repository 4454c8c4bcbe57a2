"""Steps that people take on the live trivia's pages, in Spanish unless a test says otherwise."""

from dataclasses import dataclass

from playwright.sync_api import Locator, Page, expect

LAPTOP = (1280, 800)
PROJECTOR = (1920, 1080)

QUESTIONS = [
    ("¿Cuál es la capital de Perú?", "Lima", "Quito", "Cusco", "La Paz"),
    ("¿Qué planeta está más cerca del Sol?", "Mercurio", "Venus", "Marte", "Júpiter"),
    ("¿Cuántas cuerdas tiene un violín?", "Cuatro", "Cinco", "Seis", "Siete"),
]


@dataclass(frozen=True)
class Room:
    id: str
    code: str
    event_id: str
    host_page: str
    stage_page: str


def open_room(admin, event, questions=QUESTIONS, *, seconds=900, **live) -> Room:
    """An event's room that moves only when its host says so. Each first option is right."""
    settings = {
        "title": "Gran trivia",
        "order": "fixed",
        "seconds": seconds,
        "live": {"pace": "manual", **live},
        "questions": [
            {"text": text, "options": [{"text": o, "right": o == options[0]} for o in options]}
            for text, *options in questions
        ],
    }
    activity = admin.post("/trivia/activities", {"event_id": event["id"], "settings": settings})
    admin.post(f"/trivia/activities/{activity['id']}/publish")
    room = admin.post(f"/trivia/activities/{activity['id']}/rooms")
    return Room(
        room["id"],
        room["code"],
        event["id"],
        f"/host/trivia/rooms/{room['id']}#t={admin.token}",
        f"/stage/trivia/rooms/{room['id']}#t={room['stage_token']}",
    )


def visit(page: Page, address: str) -> Page:
    page.goto(address)
    expect(page.get_by_test_id("code")).to_be_visible()
    return page


def button(page: Page | Locator, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True)


def create_game(host: Page) -> str:
    host.goto("/")
    button(host, "Crear partida").click()
    return host.get_by_test_id("code").text_content() or ""


def knock(page: Page, code: str, name: str) -> Page:
    page.goto("/")
    page.get_by_label("Código").fill(code)
    page.get_by_label("Nombre").fill(name)
    button(page, "Entrar").click()
    return page


def sit(page: Page, code: str, name: str) -> Page:
    expect(button(knock(page, code, name), "Salir")).to_be_visible()
    return page


def options(page: Page) -> Locator:
    return page.get_by_role("group", name="Opciones").get_by_role("button")


def option(page: Page, label: str) -> Locator:
    return options(page).filter(has_text=label)


def listed(page: Page, name: str) -> Locator:
    return page.get_by_role("list", name=name, exact=True).get_by_role("listitem")


def sees(page: Page, text: str) -> None:
    expect(page.locator("body")).to_contain_text(text)


def has_points(page: Page, points: int) -> None:
    expect(page.get_by_test_id("points")).to_have_text(f"{points} pts")


def is_home(page: Page) -> None:
    expect(button(page, "Entrar")).to_be_visible()


def choose_control(host: Page, name: str) -> Locator:
    """Pick from the host's less frequent controls, and return the dialog that follows."""
    button(host, "Más controles").click()
    button(host, name).click()
    return host.get_by_role("dialog")
