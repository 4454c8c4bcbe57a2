from playwright.sync_api import expect

from tests.support import exports, panel
from tests.support.screens import LAPTOP, button
from tests.support.waiting import until


def test_dice_is_set_up_in_the_panel_played_on_a_phone_and_ranked(open_page, admin, event):
    desk = panel.enter_as(open_page(LAPTOP, touch=False), admin, panel.event_address(event))
    activity_id = panel.add_activity(desk, "dice")
    panel.open_section(desk, "Puntos").get_by_label("Valor de cada punto").fill("7")
    until(lambda: admin.get(f"/dice/activities/{activity_id}")["settings"]["points_per_pip"] == 7)
    panel.saved(desk)
    panel.publish(desk)

    phone = open_page()
    phone.goto(f"/play/dice/{activity_id}")
    phone.get_by_label("Nombre").fill("Ana")
    button(phone, "Empezar").click()
    button(phone, "Me planto").click()
    expect(phone.get_by_text("Lanza el dado primero.")).to_be_visible()
    button(phone, "Lanzar (3)").click()
    pips = int(phone.get_by_role("heading", name="Sacaste un").inner_text()[-1])
    button(phone, "Me planto").click()
    expect(button(phone, "Jugar de nuevo")).to_be_visible()

    ranking = f"/ranking/events/{event['id']}"
    (row,) = until(lambda: admin.get(f"{ranking}/standings")["rows"])
    assert (row["name"], row["breakdown_points"]) == ("Ana", {"dice": 7 * pips})
    (line,) = exports.csv_rows(exports.fetch(admin, ranking, format="csv", language="es").content)
    assert line["Dados"] == str(7 * pips)
