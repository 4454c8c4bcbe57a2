"""A rehearsal in browsers, from its beginning to the real event's first winner."""

import json

from playwright.sync_api import expect

from tests.support import wheel
from tests.support.accessibility import assert_accessible
from tests.support.activities import open_panel, stage_token, wait_until_listed
from tests.support.rehearsal import TABLET
from tests.support.screens import PROJECTOR, button


def scan_and_win(phone, event, name):
    phone.goto(f"/j/{event['code']}")
    phone.get_by_label("Nombre").fill(name)
    button(phone, "Entrar").click()
    phone.get_by_role("link", name="Sorteo").click()
    button(phone, "Girar").click()
    expect(phone.get_by_role("dialog")).to_contain_text("Tablet")
    button(phone, "Continuar").click()


def choose(panel, menu, item):
    panel.get_by_role("button", name=menu).click()
    panel.get_by_role("menuitem", name=item).click()


def test_rehearse_clear_and_later_erase_the_winner(open_page, admin, event, join):
    ranking = f"/ranking/events/{event['id']}"
    sponsor = admin.holding(
        admin.post(f"/hub/events/{event['id']}/keys", {"name": "Dardos"})["key"]
    )
    prizes = wheel.publish(admin, event, TABLET, title="Sorteo", motion={"seconds": 1})
    wait_until_listed(admin, event, prizes.id)
    panel = open_panel(open_page, admin, f"/panel/events/{event['id']}")
    stage, phone = open_page(PROJECTOR, touch=False), open_page()
    stage.goto(f"/stage/ranking/{event['id']}#t={stage_token(admin, event)}")

    choose(panel, "Más acciones del evento", "Empezar un ensayo")
    expect(panel.get_by_text("Este evento está en ensayo")).to_be_visible()
    scan_and_win(phone, event, "Técnico")
    for screen in (phone, stage):
        expect(screen.get_by_role("complementary", name="Ensayo")).to_be_visible()
    for number in range(4):
        crew = join(event["code"], f"Apoyo {number}")
        award = {"id": crew.id, "game": "dardos", "points": 900, "participant_id": crew.id}
        sponsor.post(f"{ranking}/points", award)
    expect(stage.get_by_role("listitem")).to_have_count(5)
    expect(stage.get_by_text("Técnico")).to_be_visible()

    button(panel, "Borrar el ensayo").click()
    assert_accessible(panel)
    button(panel.get_by_role("dialog"), "Borrar el ensayo").click()

    expect(phone.get_by_text("reinició este evento")).to_be_visible()
    expect(stage.get_by_text("Técnico")).to_have_count(0)
    expect(stage.get_by_role("complementary", name="Ensayo")).to_have_count(0)
    scan_and_win(phone, event, "Ana")
    expect(stage.get_by_role("listitem")).to_have_count(1)
    expect(stage.get_by_role("listitem")).to_contain_text("Ana")
    standings = admin.get(f"{ranking}/standings")
    assert (standings["total"], standings["rows"][0]["position"]) == (1, 1)

    panel.get_by_role("link", name="Participantes").click()
    with panel.expect_download() as download:
        choose(panel, "Ana", "Descargar sus datos")
    held = json.loads(download.value.path().read_text())["services"]
    assert [spin["prize"] for spin in held["wheel"]["spins"]] == ["Tablet"]
    choose(panel, "Ana", "Borrar sus datos")
    panel.get_by_label("Escribe «Ana» para confirmar").fill("ana")
    button(panel.get_by_role("dialog"), "Borrar sus datos").click()

    expect(phone.get_by_text("se borraron del evento")).to_be_visible()
    expect(stage.get_by_text("Ana", exact=True)).to_have_count(0)
    assert wheel.units(admin, prizes, "Tablet")["left"] == 0
