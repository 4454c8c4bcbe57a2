"""What several of the convention's steps do on a screen."""

from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.support.activities import Activity
from tests.support.screens import button, listed

BOGOTA = ZoneInfo("America/Bogota")
WHEEL, POLL, CLOUD = "Ruleta de premios", "Encuesta en vivo", "Una palabra"
INSULT = "cabrón"


def activity(show, game):
    made = show.activities[game]
    return Activity(made, f"/{game}/activities/{made}", "", "")


def type_name(phone, name):
    phone.get_by_label("Nombre").fill(name)
    button(phone, "Entrar").click()


def open_game(phone, title):
    listed(phone, "Actividades").get_by_role("link", name=title).first.click()


def win_the_tablet(phone):
    open_game(phone, WHEEL)
    button(phone, "Girar").click()
    expect(phone.get_by_role("dialog", name="¡Ganaste!")).to_contain_text("Tablet")
    button(phone, "Continuar").click()


def rehearsal_mark(screen):
    return screen.get_by_role("complementary", name="Ensayo")


def ranked(desk):
    return desk.locator(".ranking-table tbody tr")
