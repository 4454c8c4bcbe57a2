"""The team, participants, keys and audit log, used in a browser."""

import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support.staff import PASSWORD, secret_of

DESKTOP = (1280, 800)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def choose(page, subject, action):
    press(page, f"Acciones para {subject}")
    page.get_by_role("menuitem", name=action).click()


def row(page, text):
    return page.get_by_role("listitem").filter(has_text=text)


def take_secret(page):
    """Links name the LAN's address, so only their path and fragment are kept."""
    secret = page.get_by_test_id("secret").inner_text()
    press(page, "Listo")
    return re.sub(r"^https?://[^/]+", "", secret)


@pytest.fixture
def panel(open_page):
    def sign_in(path, email, password=PASSWORD):
        page = open_page(DESKTOP, touch=False)
        page.goto(path)
        page.get_by_label("Correo").fill(email)
        page.locator("[type=password]").fill(password)
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name="Cerrar sesión")).to_be_visible()
        return page

    return sign_in


def test_a_client_invites_limits_and_removes_a_colleague(panel, open_page, organisation, member):
    client = member("client", organisation("Café Andino"))
    for name in ("Convención de ventas", "Feria del libro"):
        client.post("/hub/events", {"name": name})
    page, email = panel("/panel/team", client.email), f"{uuid4().hex[:8]}@example.com"

    press(page, "Invitar")
    page.get_by_label("Correo").fill("sin arroba")
    page.get_by_label("Solo algunos eventos").click()
    page.get_by_role("checkbox", name="Feria del libro").click()
    press(page, "Crear invitación")
    expect(page.get_by_role("alert")).to_contain_text("Escribe un correo")
    page.get_by_label("Correo").fill(email)
    press(page, "Crear invitación")
    link = take_secret(page)
    expect(row(page, email)).to_contain_text("Feria del libro")

    colleague = open_page(DESKTOP)
    colleague.goto(link)
    colleague.get_by_label("Contraseña nueva").fill(PASSWORD)
    press(colleague, "Entrar al panel")
    events = colleague.get_by_role("navigation", name="Eventos").get_by_role("link")
    expect(events).to_have_text(["Feria del libro"])

    colleague.get_by_role("link", name="Mi cuenta").click()
    colleague.get_by_label("Contraseña actual").fill(PASSWORD)
    colleague.get_by_label("Contraseña nueva").fill("otra clave más larga")
    press(colleague, "Cambiar contraseña")
    expect(colleague.get_by_text("Cambiaste tu contraseña.")).to_be_visible()

    choose(page, email, "Quitar del equipo")
    press(page, "Quitar del equipo")
    expect(row(page, email)).to_have_count(0)
    colleague.reload()
    expect(colleague.get_by_label("Correo")).to_be_visible()

    page.get_by_role("link", name="Historial").click()
    expect(row(page, f"Quitó a {email} del equipo")).to_contain_text(client.email)


def test_an_editor_approves_renames_and_bans_from_the_list(panel, open_page, member, event, join):
    page = panel(f"/panel/events/{event['id']}/participants", member("editor").email)
    press(page, "Moderación")
    page.get_by_label("Aprobar los nombres").click()
    press(page, "Guardar")
    expect(page.get_by_role("dialog")).to_have_count(0)
    join(event["code"], "María Fernanda de los Ángeles Rodríguez")
    phone = open_page()
    phone.goto(f"/j/{event['code']}")
    phone.get_by_label("Nombre").fill("Zacarías")
    press(phone, "Entrar")
    expect(phone.get_by_role("banner")).to_contain_text("Participante 2")
    press(phone, "Mi perfil")
    expect(phone.get_by_role("dialog")).to_contain_text("Zacarías")
    press(phone, "Cerrar")

    expect(row(page, "Zacarías")).to_contain_text("Participante 2")
    press(page, "Revisar")
    press(page, "Aprobar estos 2")
    expect(phone.get_by_role("banner")).to_contain_text("Zacarías")

    page.get_by_label("Mostrar").select_option("all")
    choose(page, "Zacarías", "Cambiar el nombre")
    page.get_by_role("dialog").get_by_label("Nombre").fill("Zac")
    press(page, "Guardar")
    expect(phone.get_by_text("Zacarías")).to_have_count(0)

    choose(page, "Zac", "Bloquear")
    press(page, "Bloquear")
    expect(phone.get_by_text("bloqueó tu acceso")).to_be_visible()
    phone.goto(f"/j/{event['code']}")
    phone.get_by_label("Nombre").fill("Otra persona")
    press(phone, "Entrar")
    expect(phone.get_by_role("alert")).to_contain_text("bloqueó tu acceso")

    choose(page, "Zac", "Readmitir")
    expect(row(page, "Acceso bloqueado")).to_have_count(0)
    phone.reload()
    expect(phone.get_by_role("banner")).to_contain_text("Zac")


def test_a_key_made_in_the_panel_lets_someone_in_once(panel, open_page, anyone, member, event):
    page = panel(f"/panel/events/{event['id']}/keys", member("client").email)
    press(page, "Nueva clave")
    page.get_by_role("dialog").get_by_label("Nombre").fill("App de la empresa")
    page.get_by_label("Puede identificar personas").click()
    press(page, "Crear clave")
    app, person = anyone.holding(take_secret(page)), {"external_id": 7, "name": "Lucía"}
    link = f"/enter#t={secret_of(app.post('/hub/events/' + event['id'] + '/entry-links', person))}"

    first, second = open_page(), open_page()
    first.goto(link)
    expect(first.get_by_role("banner")).to_contain_text("Lucía")
    second.goto(link)
    expect(second.get_by_role("alert")).to_contain_text("ya se usó")

    choose(page, "App de la empresa", "Revocar")
    press(page, "Revocar")
    expect(row(page, "App de la empresa")).to_contain_text("Revocada")


def test_a_superadmin_creates_and_deletes_an_organisation(panel, fleet):
    page = panel("/panel/organisations", fleet.admin_email, fleet.admin_password)
    name = f"Banco {uuid4().hex[:4]}"

    press(page, "Nueva organización")
    page.get_by_role("dialog").get_by_label("Nombre").fill(name)
    press(page, "Crear")
    choose(page, name, "Eliminar")
    page.get_by_label("para confirmar").fill(name)
    press(page, "Eliminar")

    expect(row(page, name)).to_have_count(0)
