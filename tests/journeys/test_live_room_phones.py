"""Awkward phones, networks and questions."""

import pytest
from playwright.sync_api import expect

from tests.support.screens import (
    LAPTOP,
    button,
    has_points,
    open_room,
    option,
    options,
    sees,
    sit,
    visit,
)

LONGEST = (
    ("¿Cuál de estas responsabilidades le corresponde al equipo regional? " * 8)[:499] + "?",
    *((f"{n}. " + "Coordinar la distribución internacional " * 5)[:199] + "." for n in range(8)),
)
SPILLS_SIDEWAYS = "document.documentElement.scrollWidth > innerWidth"
SPILLS_FROM_ITS_FRAME = "(frame) => frame.firstChild.offsetHeight > frame.clientHeight + 1"


@pytest.fixture
def command(admin):
    def send(room, kind, **fields):
        return admin.post(f"/trivia/rooms/{room.id}/commands", {"type": kind, **fields})

    return send


def block_sockets(page):
    page.route_web_socket("**/socket", lambda _swallowed: None)
    return page


def test_options_lock_when_time_runs_out(admin, event, open_page, command):
    room = open_room(admin, event, seconds=1)
    ana = sit(open_page(), room.code, "Ana")
    command(room, "start")

    expect(option(ana, "Lima").get_by_label("Respuesta correcta")).to_be_visible()
    sees(ana, "Tiempo terminado")
    sees(ana, "sin respuesta")
    expect(options(ana).and_(ana.locator(":disabled"))).to_have_count(4)
    has_points(ana, 0)


def test_a_phone_without_sockets_plays_by_polling(admin, event, open_page, command):
    room = open_room(admin, event)
    ana = sit(block_sockets(open_page()), room.code, "Ana")
    command(room, "start")

    option(ana, "Lima").click()

    sees(ana, "✅")
    has_points(ana, 5)


def test_an_answer_that_never_left_is_sent_after_a_reload(admin, event, open_page, command):
    room = open_room(admin, event)
    ana = sit(block_sockets(open_page()), room.code, "Ana")
    command(room, "start")
    ana.route("**/messages", lambda route: route.abort())
    option(ana, "Lima").click()
    expect(option(ana, "Quito")).to_be_disabled()

    ana.reload()
    sees(ana, "Enviando tu respuesta")
    ana.unroute("**/messages")

    has_points(ana, 5)


def test_a_phone_a_day_ahead_still_counts_the_true_time(admin, event, open_page, command):
    room = open_room(admin, event)
    ana = open_page()
    ana.add_init_script("{ const now = Date.now; Date.now = () => now() + 86_400_000; }")
    sit(ana, room.code, "Ana")
    command(room, "start")

    expect(option(ana, "Lima")).to_be_enabled()
    assert 700 < int(ana.get_by_role("timer").text_content()) <= 900


def test_a_digit_answers_and_a_second_one_changes_nothing(admin, event, open_page, command):
    room = open_room(admin, event, close_when_all_answered=False)
    ana = sit(open_page(LAPTOP, touch=False), room.code, "Ana")
    command(room, "start")
    expect(options(ana).first).to_be_enabled()

    ana.keyboard.type("21")

    sees(ana, "Respuesta recibida")
    expect(options(ana).nth(1)).to_have_attribute("aria-pressed", "true")


def test_the_longest_texts_fit_the_stage_and_the_smallest_phones(admin, event, open_page, command):
    room = open_room(admin, event, [LONGEST])
    host = visit(open_page(LAPTOP), room.host_page)
    upright = sit(open_page((320, 568)), room.code, "W" * 24)
    sideways = sit(open_page((568, 320)), room.code, "María Fernanda Rodríguez")

    def everything_fits(text):
        for phone in (upright, sideways):
            sees(phone, text)
            assert not phone.evaluate(SPILLS_SIDEWAYS)

    everything_fits("2 jugadores")
    command(room, "start")
    everything_fits("Elige tu respuesta")
    assert not host.locator(".fitted").evaluate(SPILLS_FROM_ITS_FRAME)
    button(host, "Cerrar pregunta").click()
    everything_fits("sin respuesta")
    sees(host, "Líderes")
    assert not host.locator(".fitted").evaluate(SPILLS_FROM_ITS_FRAME)
    button(host, "Ver resultados").click()
    everything_fits("Resultados")
