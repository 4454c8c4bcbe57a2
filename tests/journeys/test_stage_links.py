"""A stage link that has leaked is renewed from the panel."""

from playwright.sync_api import expect

from tests.support import activities, panel
from tests.support.screens import LAPTOP, button, open_room, sees, visit
from tests.support.waiting import until


def test_renewing_ends_every_old_link_and_the_new_one_works_in_the_same_tab(
    admin, event, open_page
):
    room, page = open_room(admin, event), f"/stage/events/{event['id']}"
    stage = visit(open_page(LAPTOP), f"{page}#t={activities.stage_token(admin, event)}")
    room_stage = visit(open_page(LAPTOP), room.stage_page)
    desk = panel.enter_as(open_page(panel.DESK), admin, panel.event_address(event))
    link = desk.get_by_role("link", name="Abrir proyector")
    old = link.get_attribute("href")

    panel.choose(desk, "Más acciones del proyector", "Renovar los enlaces")
    button(desk.get_by_role("dialog"), "Renovar los enlaces").click()

    for each in (stage, room_stage):
        sees(each, "Este enlace de proyector se reemplazó")
    expect(desk.locator(f"a[href^='{page}#t=']:not([href='{old}'])")).to_be_visible()
    visit(stage, link.get_attribute("href"))
    path = f"/trivia/rooms/{room.id}"
    # Each replica hears of the renewal in its own time, and until then offers the old token.
    until(lambda: admin.get(path)["stage_token"] not in room.stage_page)
    assert admin.holding(admin.get(path)["stage_token"]).get(f"{path}/frames")["frames"]
