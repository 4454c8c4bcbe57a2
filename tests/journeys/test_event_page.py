"""The event's page on phones, and its stage on the projector."""

import re

from playwright.sync_api import expect

from tests.support.activities import (
    direct,
    moderate,
    open_panel,
    publish,
    stage_token,
    wait_until_listed,
)
from tests.support.screens import (
    PROJECTOR,
    button,
    knock,
    listed,
    open_room,
    option,
    sees,
    visit,
)


def enter(open_page, event, name="Ana"):
    phone = knock(open_page(), event["code"], name)
    sees(phone, f"¡Hola, {name}!")
    return phone


def project(open_page, admin, event):
    address = f"/stage/events/{event['id']}#t={stage_token(admin, event)}"
    return visit(open_page(PROJECTOR), address)


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def test_cards_come_and_go_and_names_change_without_a_reload(admin, event, open_page):
    ana = enter(open_page, event)
    sees(ana, "Las actividades aparecerán aquí")

    first = publish(admin, event, "<b>Uno</b>")
    publish(admin, event, "Dos", subtitle="La revancha")
    expect(listed(ana, "Actividades")).to_contain_text(["<b>Uno</b>", "La revancha"])
    admin.patch(first.api, {"active": False})
    expect(listed(ana, "Actividades")).to_have_count(1)

    (person,) = admin.get(f"/hub/events/{event['id']}/participants")["participants"]
    moderate(admin, event, person["id"], name="Anita")
    sees(ana, "¡Hola, Anita!")
    admin.patch(f"/hub/events/{event['id']}", {"active": False})
    sees(ana, "Este evento está cerrado")


def test_phones_follow_the_stage_once_so_that_back_works(admin, event, open_page):
    activity = publish(admin, event)
    ana = enter(open_page, event)

    direct(admin, event, show=activity.id)
    expect(button(ana, "Empezar")).to_be_visible()
    expect(button(knock(open_page(), event["code"], "Tardío"), "Empezar")).to_be_visible()

    ana.go_back()
    publish(admin, event, "Otra")
    expect(listed(ana, "Actividades")).to_contain_text(["En pantalla", "Otra"])

    direct(admin, event, show="ranking")
    expect(ana).to_have_url(re.compile("/play/ranking/"))
    sees(ana, "Ranking")
    direct(admin, event, show=activity.id)
    expect(button(ana, "Empezar")).to_be_visible()


def test_someone_playing_is_offered_the_stage_and_not_pulled_away(admin, event, open_page):
    publish(admin, event)
    other = publish(admin, event, "Planetas")
    ana = enter(open_page, event)
    ana.get_by_role("link", name="Capitales").click()
    button(ana, "Empezar").click()
    expect(option(ana, "Lima")).to_be_visible()

    direct(admin, event, show=other.id)

    sees(ana, "Ahora en pantalla")
    expect(option(ana, "Lima")).to_be_visible()
    ana.get_by_role("link", name="Ir", exact=True).click()
    expect(heading(ana, "Planetas")).to_be_visible()


def test_one_link_projects_everything_without_leaving_full_screen(admin, event, open_page):
    activity = publish(admin, event)
    room = open_room(admin, event)
    wait_until_listed(admin, event, room.id)
    screen = project(open_page, admin, event)
    expect(screen.get_by_role("img", name="QR para entrar")).to_be_visible()
    assert "#" not in screen.url
    button(screen, "Modo presentación").click()
    expect(screen.get_by_role("button")).to_have_count(0)

    direct(admin, event, show=room.id)
    expect(screen.get_by_test_id("code")).to_have_text(room.code)
    direct(admin, event, show="ranking")
    expect(heading(screen, "Ranking")).to_be_visible()
    direct(admin, event, show=activity.id)
    expect(heading(screen, "Capitales")).to_be_visible()
    direct(admin, event, show="welcome")
    expect(heading(screen, "Convención")).to_be_visible()

    assert screen.evaluate("document.fullscreenElement !== null")


def test_blanking_reaches_every_kind_of_stage(admin, event, open_page):
    token = stage_token(admin, event)
    addresses = [
        f"/stage/events/{event['id']}#t={token}",
        f"/stage/ranking/{event['id']}#t={token}",
        f"{publish(admin, event).stage_page}#t={token}",
        open_room(admin, event).stage_page,
    ]
    codes = [visit(open_page((960, 540)), each).get_by_test_id("code") for each in addresses]

    direct(admin, event, blank=True)
    for code in codes:
        expect(code).to_be_hidden()
    direct(admin, event, blank=False)
    for code in codes:
        expect(code).to_be_visible()


def test_the_stage_and_the_cards_outlast_hub(admin, event, open_page, fleet):
    activity = publish(admin, event)
    ana = enter(open_page, event)
    expect(listed(ana, "Actividades")).to_have_count(1)
    screen = project(open_page, admin, event)
    direct(admin, event, show=activity.id)
    expect(heading(screen, "Capitales")).to_be_visible()
    ana.get_by_role("link", name="Volver al evento").click()
    expect(listed(ana, "Actividades")).to_have_count(1)

    fleet.stop_process("hub")
    try:
        screen.reload()
        ana.reload()
        ana.get_by_role("link", name="Capitales").click()
        button(ana, "Empezar").click()
        expect(option(ana, "Lima")).to_be_visible()
        expect(heading(screen, "Capitales")).to_be_visible()
    finally:
        fleet.start_process("hub")
        fleet.wait_ready()

    direct(admin, event, show="welcome")
    expect(heading(screen, "Convención")).to_be_visible()


def test_staff_run_the_stage_from_the_panel(admin, event, open_page):
    publish(admin, event)
    panel = open_panel(open_page, admin, f"/panel/events/{event['id']}")
    with panel.context.expect_page() as opened:
        panel.get_by_role("link", name="Abrir proyector").click()
    screen = opened.value

    panel.get_by_label("En pantalla").select_option(label="Capitales · Trivia")
    expect(heading(screen, "Capitales")).to_be_visible()
    button(panel, "Poner en negro").click()
    expect(screen.get_by_test_id("code")).to_be_hidden()
    button(panel, "Volver a mostrar").click()
    expect(screen.get_by_test_id("code")).to_be_visible()
