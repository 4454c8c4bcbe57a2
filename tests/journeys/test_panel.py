"""Signing in to the panel, and managing events and their activities there."""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import panel
from tests.support.accessibility import assert_accessible
from tests.support.panel import DESK, card, choose, enter_as, event_address
from tests.support.screens import button
from tests.support.staff import PASSWORD
from tests.support.waiting import until


@pytest.fixture
def client(organisation, member):
    return member("client", organisation())


@pytest.fixture
def fair(client):
    return client.post("/hub/events", {"name": "Feria de Bogotá", "timezone": "America/Bogota"})


@pytest.fixture
def add_trivia(client, fair):
    def add(title, *, published=True, **access):
        wanted = {"event_id": fair["id"], "settings": {"title": title, "access": access}}
        activity = client.post("/trivia/activities", wanted)
        if published:
            client.post(f"/trivia/activities/{activity['id']}/publish")
        return activity

    return add


def sidebar_events(page):
    return page.get_by_role("navigation", name="Eventos").get_by_role("link")


def test_signing_in_leads_to_the_page_that_was_asked_for(open_page, client, fair):
    page = open_page(DESK)
    page.goto(event_address(fair))
    page.get_by_label("Correo").fill(client.email)
    page.get_by_label("Contraseña").fill("not the password")
    button(page, "Iniciar sesión").click()
    expect(page.get_by_role("alert")).to_contain_text("no coinciden")
    assert_accessible(page)

    panel.sign_in(page, client.email, PASSWORD, event_address(fair))
    expect(page.get_by_test_id("code")).to_have_text(fair["code"])

    button(page, "Cerrar sesión").click()
    page.reload()
    expect(button(page, "Iniciar sesión")).to_be_visible()


def test_a_token_that_stops_working_returns_to_sign_in(open_page, client, fair):
    page = enter_as(open_page(DESK), client)
    expect(sidebar_events(page)).to_have_count(1)

    change = {"current_password": PASSWORD, "new_password": "another long password"}
    client.post("/hub/account/password", change)
    until(lambda: client.request("GET", "/hub/events").status_code == 401)
    sidebar_events(page).click()

    expect(button(page, "Iniciar sesión")).to_be_visible()


def test_an_event_is_created_edited_deactivated_and_deleted(open_page, client):
    page = open_page(DESK)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "America/Lima"})
    button(enter_as(page, client), "Crear evento").click()
    dialog = page.get_by_role("dialog")
    button(dialog, "Crear").click()
    expect(dialog.get_by_label("Nombre del evento")).to_have_attribute("aria-invalid", "true")
    dialog.get_by_label("Nombre del evento").fill("Convención")
    assert_accessible(page)
    button(dialog, "Crear").click()

    button(page, "Editar evento").click()
    dialog.get_by_label("Nombre del evento").fill("Convención anual")
    dialog.get_by_label("Palabras bloqueadas").fill("rival, otra marca\n")
    button(dialog, "Guardar").click()
    expect(sidebar_events(page)).to_have_text(["Convención anual"])
    (event,) = client.get("/hub/events")["events"]
    assert (event["timezone"], event["blocked_words"]) == ("America/Lima", ["rival", "otra marca"])

    choose(page, "Más acciones del evento", "Desactivar")
    button(dialog, "Desactivar").click()
    expect(page.get_by_text("Este evento está desactivado")).to_be_visible()

    choose(page, "Más acciones del evento", "Eliminar")
    dialog.get_by_role("textbox").fill("Convención")
    expect(button(dialog, "Eliminar")).to_be_disabled()
    dialog.get_by_role("textbox").fill("Convención anual")
    button(dialog, "Eliminar").click()
    expect(page.get_by_role("heading", name="Aún no hay eventos")).to_be_visible()
    assert client.get("/hub/events")["events"] == []


def test_an_event_that_another_changed_is_not_overwritten(open_page, client, fair):
    page = enter_as(open_page(DESK), client, event_address(fair))
    button(page, "Editar evento").click()
    name = page.get_by_label("Nombre del evento")
    name.fill("El mío")
    client.patch(f"/hub/events/{fair['id']}", {"name": "El suyo"})

    button(page, "Guardar").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Alguien más cambió")
    expect(name).to_have_value("El mío")

    button(page, "Cargar su versión").click()
    expect(name).to_have_value("El suyo")


def test_the_qr_downloads_in_both_formats(open_page, client, fair):
    page = enter_as(open_page(DESK), client, event_address(fair))
    expect(page.get_by_role("link", name=f"/j/{fair['code']}")).to_be_visible()
    for name, mark in (("QR en SVG", b"<svg"), ("QR en PNG", b"\x89PNG")):
        with page.expect_download() as download:
            choose(page, "Descargar el QR", name)
        assert mark in Path(download.value.path()).read_bytes()[:100]


def test_a_card_says_where_its_activity_stands(open_page, client, fair, add_trivia):
    day = timedelta(days=1)
    add_trivia("Uno", published=False)
    add_trivia("Dos", opens_at=(datetime.now(UTC) + day).isoformat())
    add_trivia("Tres", closes_at=(datetime.now(UTC) - day).isoformat())
    edited = add_trivia("Cuatro")
    client.put(f"/trivia/activities/{edited['id']}", {"settings": {"title": "Cinco"}})

    page = enter_as(open_page(DESK), client, event_address(fair))

    states = ["Borrador", "Programada", "Cerrada", "Abierta", "Cambios sin publicar"]
    expect(page.get_by_role("article").locator(".badge")).to_have_text(states)
    assert_accessible(page)


def test_a_card_clones_deactivates_and_deletes(open_page, client, fair, add_trivia):
    add_trivia("Reto")
    page = enter_as(open_page(DESK), client, event_address(fair))

    choose(card(page, "Reto"), "Más acciones", "Duplicar")
    expect(card(page, "Reto (copia)")).to_contain_text("Borrador")
    choose(card(page, "Reto"), "Más acciones", "Desactivar")
    expect(card(page, "Reto")).to_contain_text("Desactivada")
    choose(card(page, "Reto"), "Más acciones", "Eliminar")
    button(page.get_by_role("dialog"), "Eliminar").click()

    expect(page.get_by_role("article").get_by_role("heading")).to_have_text(["Reto (copia)"])


def test_a_cloned_event_fills_with_its_activities(open_page, client, fair, add_trivia):
    add_trivia("Reto")
    page = enter_as(open_page(DESK), client, event_address(fair))

    choose(page, "Más acciones del evento", "Duplicar")
    button(page.get_by_role("dialog"), "Duplicar").click()

    expect(page.get_by_role("heading", level=1)).to_have_text("Feria de Bogotá (copia)")
    expect(card(page, "Reto")).to_be_visible()


def test_the_event_page_outlives_a_game_that_is_down(open_page, fleet, client, fair, add_trivia):
    add_trivia("Reto")
    page = open_page(DESK)
    notice = page.get_by_role("alert").filter(has_text="Trivia no responde")
    fleet.stop_process("trivia")
    try:
        enter_as(page, client, event_address(fair))
        expect(notice).to_be_visible()
        expect(page.get_by_test_id("code")).to_have_text(fair["code"])
    finally:
        fleet.start_process("trivia")
        fleet.wait_ready()

    expect(card(page, "Reto")).to_be_visible()
    expect(notice).to_be_hidden()


def test_a_role_is_offered_only_what_it_may_do(open_page, member, fair, add_trivia):
    add_trivia("Reto")
    home = {"id": fair["organisation_id"]}
    page = enter_as(open_page(DESK), member("editor", home), event_address(fair))
    button(card(page, "Reto"), "Más acciones: Reto").click()
    expect(page.get_by_role("menuitem")).to_have_text(["Duplicar", "Desactivar"])
    expect(page.get_by_role("button", name=re.compile("(Nuevo|Editar) evento"))).to_have_count(0)

    enter_as(page, member("viewer", home), event_address(fair))
    expect(card(page, "Reto").get_by_role("link")).to_have_text(["Reto", "Resultados"])
    expect(card(page, "Reto").get_by_role("button")).to_have_count(0)
    expect(button(page, "Añadir actividad")).to_have_count(0)
    card(page, "Reto").get_by_role("link", name="Reto").click()
    tabs = page.get_by_role("navigation", name="Secciones de la actividad")
    expect(tabs.get_by_role("link")).to_have_text(["Resultados"])


def test_a_superadmin_works_in_the_organisation_they_choose(open_page, admin, client, fair):
    page = enter_as(open_page(DESK), admin)
    page.get_by_role("combobox", name="Organización").select_option(fair["organisation_id"])
    expect(sidebar_events(page)).to_have_text([fair["name"]])

    button(page, "Nuevo evento").click()
    page.get_by_label("Nombre del evento").fill("Clase")
    button(page, "Crear").click()

    expect(sidebar_events(page)).to_have_text(["Clase", fair["name"]])
    assert len(client.get("/hub/events")["events"]) == 2


def test_on_a_phone_the_menu_finds_an_event_and_nothing_overflows(open_page, client, fair):
    client.post("/hub/events", {"name": "Otro"})
    page = enter_as(open_page((320, 640)), client)
    overflow = "document.documentElement.scrollWidth - innerWidth"

    button(page, "Menú").click()
    expect(sidebar_events(page)).to_have_count(2)
    page.get_by_label("Buscar eventos").fill("BOGOTA")
    expect(sidebar_events(page)).to_have_text([fair["name"]])
    sidebar_events(page).click()
    expect(page.get_by_test_id("code")).to_be_visible()
    assert page.evaluate(overflow) <= 0

    panel.add_activity(page, "trivia")
    panel.open_section(page, "Horario y acceso")
    assert page.evaluate(overflow) <= 0
    assert_accessible(page)
    panel.publish(page)
