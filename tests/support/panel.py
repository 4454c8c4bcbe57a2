"""Steps that staff take in the panel, in Spanish."""

import json
import re

from playwright.sync_api import Locator, Page, expect

DESK = (1280, 800)


def sign_in(page: Page, email: str, password: str, address: str = "/panel") -> Page:
    page.goto(address)
    page.get_by_label("Correo").fill(email)
    page.get_by_label("Contraseña").fill(password)
    page.get_by_role("button", name="Iniciar sesión").click()
    expect(page.get_by_role("banner")).to_be_visible()
    return page


def enter_as(page: Page, client, address: str = "/panel") -> Page:
    """Open the panel with an API client's token, in any language, without the sign-in form."""
    session = {"token": client.token, "member": client.get("/hub/account")}
    page.goto("/livez")
    page.evaluate("(session) => localStorage.setItem('engage:staff', session)", json.dumps(session))
    page.goto(address)
    return page


def event_address(event, *below: str) -> str:
    return "/".join(["/panel/events", event["id"], *below])


def create_event(page: Page, name: str, zone: str = "America/Bogota") -> None:
    """The first of an organisation that has none."""
    page.get_by_role("button", name="Crear evento").click()
    page.get_by_label("Nombre del evento").fill(name)
    page.get_by_label("Zona horaria").select_option(zone)
    page.get_by_role("dialog").get_by_role("button", name="Crear").click()
    expect(page.get_by_role("heading", name=name, level=1)).to_be_visible()


def open_tab(page: Page, name: str) -> None:
    """A tab of the open event or activity."""
    tabs = page.get_by_role("navigation", name=re.compile("^Secciones de"))
    tabs.get_by_role("link", name=name, exact=True).click()


def add_activity(page: Page, game: str) -> str:
    """Add an activity of the game with this slug to the open event, and return its id."""
    page.get_by_role("button", name="Añadir actividad").click()
    page.get_by_role("dialog").locator(f"button[value={game}]").click()
    saved(page)
    return page.url.rsplit("/", 1)[1]


def open_section(page: Page, title: str) -> Locator:
    section = page.locator(".form-section").and_(page.get_by_label(title, exact=True))
    toggle = section.get_by_role("heading", level=2).get_by_role("button").first
    if toggle.get_attribute("aria-expanded") == "false":
        toggle.click()
    return section


def save_status(page: Page) -> Locator:
    return page.locator(".save-status")


def saved(page: Page) -> None:
    expect(save_status(page)).to_have_attribute("data-status", "saved")


def publish(page: Page) -> None:
    button = page.get_by_role("button", name=re.compile("^Publicar( cambios)?$"))
    button.click()
    expect(button).to_be_hidden()


def preview(page: Page, size: str | None = None):
    """The previewed game, at "Teléfono", "Tableta", "Computador" or "Proyector" size."""
    if size:
        page.locator(".preview").get_by_role("button", name=size).click()
    return page.frame_locator(".preview iframe")


def card(page: Page, title: str) -> Locator:
    return page.get_by_role("article", name=title, exact=True)


def choose(scope: Page | Locator, menu: str, item: str) -> None:
    scope.get_by_role("button", name=menu).click()
    scope.get_by_role("menuitem", name=item, exact=True).click()


def export(page: Page, title: str) -> bytes:
    """Download the table with this title as a workbook."""
    page.get_by_role("button", name=f"Exportar: {title}").click()
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("button", name="Descargar").click()
    return download.value.path().read_bytes()
