"""An installation that runs only some of the games."""

import pytest
from playwright.sync_api import expect

from tests.support import panel
from tests.support.api import Client, connect
from tests.support.fleet import Fleet
from tests.support.screens import button


@pytest.mark.slow
def test_the_screens_offer_only_the_games_that_run(browser):
    with (
        Fleet(env={"ENGAGE_GAMES": "memory"}) as fleet,
        connect(fleet.url) as http,
        browser.new_context(base_url=fleet.url, locale="es-CO") as context,
    ):
        login = {"email": fleet.admin_email, "password": fleet.admin_password}
        admin = Client(http, Client(http).post("/hub/login", login)["token"])
        event = admin.post("/hub/events", {"name": "Feria", "timezone": "UTC"})
        page = panel.enter_as(context.new_page(), admin, panel.event_address(event))

        # This waits for every game to answer, and gives way to a notice if one does not.
        expect(page.get_by_text("Este evento aún no tiene actividades")).to_be_visible()
        for name, count in (("Ranking", 1), ("En vivo", 0), ("Banco de preguntas", 0)):
            expect(page.get_by_role("link", name=name, exact=True)).to_have_count(count)
        button(page, "Añadir actividad").click()
        expect(page.locator(".game-choices strong")).to_have_text(["Concéntrese"])

        page.goto("/docs")
        expect(page.get_by_role("tablist", name="Servicios").get_by_role("tab")).to_have_text(
            ["hub", "memory", "ranking"]
        )
