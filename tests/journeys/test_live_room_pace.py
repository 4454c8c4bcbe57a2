"""Rooms that run by themselves, open slowly, or hold more people than one screen lists."""

from playwright.sync_api import expect

from tests.support.screens import (
    QUESTIONS,
    button,
    has_points,
    listed,
    open_room,
    option,
    sees,
    sit,
)


def test_at_the_automatic_pace_a_room_needs_no_host(admin, event, open_page):
    room = open_room(admin, event, QUESTIONS[:2], pace="automatic", reveal_seconds=1)
    ana = sit(open_page(), room.code, "Ana")
    admin.post(f"/trivia/rooms/{room.id}/commands", {"type": "start"})

    option(ana, "Lima").click()
    option(ana, "Mercurio").click()

    sees(ana, "Resultados")
    has_points(ana, 10)


def test_the_button_waits_disabled_until_the_code_arrives(open_page):
    host, held = open_page(), []
    host.route("**/api/v1/trivia/rooms", lambda route: held.append(route))
    host.goto("/")

    with host.expect_request("**/api/v1/trivia/rooms"):
        button(host, "Crear partida").click()

    expect(button(host, "Generando...")).to_be_disabled()
    held[0].continue_()
    expect(host.get_by_test_id("code")).to_be_visible()


def test_the_results_list_every_player_beyond_the_first_ten(admin, event, join, open_page):
    room = open_room(admin, event, QUESTIONS[:1])
    for letter in "ABCDEFGHIJKL":
        join(room.code, f"Jugador {letter}").client.get(f"/trivia/rooms/{room.id}/frames")
    ana = sit(open_page(), room.code, "Ana")

    for kind in ("start", "end"):
        admin.post(f"/trivia/rooms/{room.id}/commands", {"type": kind})

    expect(listed(ana, "Resultados")).to_have_count(13)
