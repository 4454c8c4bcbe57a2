"""An activity inside someone else's site, with the snippets that the panel gives."""

import re
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.activities import direct, moderate, open_panel, publish
from tests.support.screens import LAPTOP, button, has_points, option

NO_STORAGE = """
for (const name of ["localStorage", "sessionStorage"]) {
  if (self !== top) Object.defineProperty(window, name, {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
  });
}
"""


@pytest.fixture
def site():
    """Serve HTML from another site, and return its address."""
    pages = {}

    class Pages(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(pages.get(self.path, "").encode())

        def log_message(self, *_):
            pass

    with ExitStack() as servers:

        def host(html, address="127.0.0.2"):
            server = servers.enter_context(ThreadingHTTPServer((address, 0), Pages))
            Thread(target=server.serve_forever).start()
            servers.callback(server.shutdown)
            pages["/"] = f"<!doctype html><h1>Acme</h1><main>{html}</main><footer>Fin</footer>"
            return f"http://{address}:{server.server_port}/"

        yield host


@pytest.fixture
def activity(admin, event):
    return publish(admin, event, 'El "gran" <reto>', solo={"advance": "button"})


def iframe(fleet, path):
    return f'<iframe src="{fleet.url}{path}" width="360" height="600"></iframe>'


def score_once(frame):
    frame.get_by_label("Nombre").fill("Ana")
    button(frame, "Empezar").click()
    option(frame, "Lima").click()
    has_points(frame, 5)


@pytest.mark.parametrize("kind", ["Widget", "Iframe"])
def test_the_panels_snippet_plays_on_another_origin_without_cookies(
    admin, event, activity, open_page, site, fleet, kind
):
    share = f"/panel/events/{event['id']}/trivia/{activity.id}/share"
    snippet = open_panel(open_page, admin, share).get_by_label(kind, exact=True).input_value()
    page = open_page(LAPTOP)
    # The snippet names the machine's LAN address, and this fleet listens on loopback only.
    snippet = re.sub(r"http://[^/]+", fleet.url, snippet)
    # Another origin on the same host: Playwright's Chromium gives another host's frames no storage.
    page.goto(site(snippet, "127.0.0.1"))
    frame = page.frame_locator("main iframe")

    score_once(frame)
    page.reload()

    has_points(frame, 5)
    element = page.locator("main iframe")
    expect(element).to_have_attribute("title", 'El "gran" <reto>')
    assert {"autoplay", "fullscreen"} <= {*element.get_attribute("allow").split("; ")}
    assert element.bounding_box()["height"] == 680
    assert page.context.cookies() == []

    button(frame, "English").click()
    expect(button(frame, "Next")).to_be_visible()


def test_without_storage_a_play_survives_the_frames_reload_and_moves_to_a_tab(
    activity, open_page, site, fleet
):
    page = open_page(LAPTOP)
    page.context.add_init_script(NO_STORAGE)
    page.goto(site(iframe(fleet, activity.page)))
    frame = page.frame_locator("iframe")
    score_once(frame)

    with page.expect_event("framenavigated"):
        page.frames[1].evaluate("location.reload()")
    has_points(frame, 5)
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="Abrir en una pestaña nueva").click()

    tab = opened.value
    has_points(tab, 5)
    assert tab.url == fleet.url + activity.page
    tab.reload()
    expect(tab.get_by_role("banner")).to_contain_text("Ana")


def test_without_storage_the_widget_remembers_a_visitor_for_all_of_the_events_activities(
    admin, event, activity, open_page, site, fleet
):
    tag = f'<script src="{fleet.url}/widget.js" data-activity="trivia/%s"></script>'
    page = open_page(LAPTOP)
    page.context.add_init_script(NO_STORAGE)
    page.goto(site(tag % activity.id + tag % publish(admin, event, "Otra").id))
    first, second = (page.locator("iframe").nth(at).content_frame for at in range(2))
    score_once(first)
    page.wait_for_function("() => localStorage.length === 1")

    page.reload()

    has_points(first, 5)
    expect(second.get_by_role("banner")).to_contain_text("Ana")


def test_an_embedded_activity_stays_put_when_the_stage_changes(
    admin, event, activity, open_page, site, fleet
):
    page = open_page(LAPTOP)
    page.goto(site(iframe(fleet, activity.page)))
    frame = page.frame_locator("iframe")
    score_once(frame)

    direct(admin, event, show="ranking")
    (ana,) = admin.get(f"/hub/events/{event['id']}/participants")["participants"]
    moderate(admin, event, ana["id"], name="Anita")

    expect(frame.get_by_role("banner")).to_contain_text("Anita")
    expect(frame.get_by_text("Ahora en pantalla")).to_have_count(0)


def test_a_framed_page_that_needs_a_code_asks_for_it_where_a_reload_works(
    event, open_page, site, fleet
):
    page = open_page(LAPTOP)
    page.goto(site(iframe(fleet, f"/play/events/{event['id']}")))
    frame = page.frame_locator("iframe")
    expect(frame.get_by_label("Código")).to_be_visible()

    with page.expect_event("framenavigated"):
        page.frames[1].evaluate("location.reload()")
    frame.get_by_label("Código").fill(event["code"])
    frame.get_by_label("Nombre").fill("Ana")
    button(frame, "Entrar").click()

    expect(frame.get_by_text("¡Hola, Ana!")).to_be_visible()


def test_a_widget_takes_a_height_and_explains_a_bad_activity(activity, open_page, site, fleet):
    tag = f'<script src="{fleet.url}/widget.js" data-activity="%s" data-height="900"></script>'
    page = open_page(LAPTOP)

    with page.expect_console_message(lambda message: "data-activity" in message.text):
        page.goto(site(tag % "../panel" + tag % f"trivia/{activity.id}"))

    assert page.locator("iframe").bounding_box()["height"] == 900
