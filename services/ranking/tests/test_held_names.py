"""Where staff approve names, those from outside games wait too."""

import re

from playwright.sync_api import expect

from tests.support import panel
from tests.support.screens import button
from tests.support.waiting import until


def test_an_outsiders_name_shows_only_as_it_was_approved(ranking, admin, sql, open_page):
    admin.patch(f"/hub/events/{ranking.id}", {"approve_names": True})
    known = "SELECT 1 FROM known_events WHERE id = :id AND fact->>'approve_names' = 'true'"
    until(lambda: sql("ranking", known, id=ranking.id))

    def held():
        return admin.get(f"{ranking.path}/held-names")["names"]

    def approve(names):
        return admin.post(f"{ranking.path}/name-approvals", {"names": names})["approved"]

    ranking.post("badge", 5, name="Eva")
    [(placeholder, _)] = ranking.totals()
    assert re.fullmatch("#[0-9A-F]{5}", placeholder)
    assert "Eva" not in str(ranking.key.get(f"{ranking.path}/standings"))
    desk = panel.enter_as(
        open_page(panel.DESK), admin, panel.event_address(ranking.event, "ranking")
    )
    button(desk, "Aprobar: Eva").click()
    expect(button(desk, "Aprobar estos nombres")).to_be_hidden()
    ranking.post("badge", 5, name="Eva")
    assert (ranking.totals(), held()) == ([("Eva", 10)], [])

    ranking.post("badge", 5, name="Evita")
    seen = held()
    ranking.post("badge", 5, name="Something else")

    assert approve(seen) == 0
    assert ranking.totals() == [("Eva", 20)]
    assert [each["name"] for each in held()] == ["Something else"]
