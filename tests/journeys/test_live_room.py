"""Whole games, played in browsers through the gateway."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.screens import (
    LAPTOP,
    PROJECTOR,
    button,
    create_game,
    has_points,
    is_home,
    knock,
    listed,
    open_room,
    option,
    options,
    sees,
    sit,
    visit,
)
from tests.support.waiting import until


def post_with_curl(url, key, award):
    headers = ["-H", f"Authorization: Bearer {key}", "-H", "Content-Type: application/json"]
    command = ["curl", "-fsS", "--noproxy", "*", *headers, "-d", json.dumps(award), url]
    subprocess.run(command, check=True, capture_output=True, timeout=60)


def test_three_phones_reach_the_podium_and_the_ranking_through_a_reload_and_a_crash(
    fleet, admin, event, open_page
):
    room = open_room(admin, event)
    host = visit(open_page(LAPTOP), room.host_page)
    stage = visit(open_page(PROJECTOR), room.stage_page)
    phones = ana, beto, caro = [sit(open_page(), room.code, n) for n in ("Ana", "Beto", "Caro")]
    expect(listed(stage, "Jugadores")).to_have_text(["Caro", "Beto", "Ana"])
    expect(stage.get_by_role("button")).to_have_text(["Modo presentación"])
    expect(button(ana, "Iniciar partida")).to_have_count(0)
    button(host, "Iniciar partida").click()

    option(ana, "Lima").click()
    sees(ana, "Respuesta recibida")
    expect(ana.locator("body")).not_to_contain_text("✅")
    sees(stage, "1 de 3 respondieron")
    expect(listed(stage, "Opciones")).to_have_text(options(beto).all_text_contents())
    option(beto, "Lima").click()
    option(caro, "Quito").click()
    sees(ana, "✅")
    sees(caro, "❌")
    expect(option(caro, "Lima").get_by_label("Respuesta correcta")).to_be_visible()
    sees(stage, "2 aciertos")
    button(host, "Siguiente").click()

    option(ana, "Mercurio").click()
    sees(ana, "Respuesta recibida")
    ana.reload()
    expect(option(ana, "Mercurio")).to_have_attribute("aria-pressed", "true")
    expect(option(ana, "Venus")).to_be_disabled()
    has_points(ana, 5)
    fleet.kill("trivia", 0)
    option(beto, "Mercurio").click()
    option(caro, "Mercurio").click()
    button(host, "Siguiente").click()

    option(ana, "Cuatro").click()
    option(beto, "Seis").click()
    option(caro, "Siete").click()
    button(host, "Ver resultados").click()

    totals = {"Ana": 15, "Beto": 10, "Caro": 5}
    for screen in (stage, host):
        expect(screen.locator(".podium-name")).to_have_text(list(totals))
        expect(screen.get_by_test_id("code")).to_have_text(room.code)
    rows = [re.compile(rf"{name}.* s{points} pts") for name, points in totals.items()]
    for phone, points in zip(phones, totals.values(), strict=True):
        has_points(phone, points)
        expect(listed(phone, "Resultados")).to_have_text(rows)

    fleet.wait_ready()
    key = admin.post(f"/hub/events/{event['id']}/keys", {"name": "Patrocinador"})["key"]
    award = {"id": "tiro-1", "game": "dardos", "points": 12, "external_id": "d1", "name": "Dora"}
    post_with_curl(f"{fleet.url}/api/v1/ranking/events/{event['id']}/points", key, award)

    def ranking():
        rows = admin.get(f"/ranking/events/{event['id']}/standings")["rows"]
        return [(row["name"], row["total_points"]) for row in rows]

    until(lambda: ranking() == [("Ana", 15), ("Dora", 12), ("Beto", 10), ("Caro", 5)], 90)
    button(ana, "Volver al evento").click()
    sees(ana, "¡Hola, Ana!")


@pytest.mark.motion
def test_a_quick_room_plays_the_bank_from_the_home_page_and_starts_afresh(open_page):
    host = open_page(LAPTOP)
    code = create_game(host)
    ana = sit(open_page(), code, "Ana")
    host.get_by_role("radio", name="5", exact=True).check()
    button(host, "Ciencia").click()
    host.get_by_text("Más reglas").click()
    host.get_by_label("Segundos por pregunta").fill("900")
    host.get_by_role("radio", name="Manual").check()
    host.get_by_label("Cerrar cuando todos respondan").uncheck()
    button(host, "Iniciar partida").click()

    asked, points = set(), 0
    for number in range(1, 6):
        sees(ana, f"Pregunta {number} de 5")
        asked.add(ana.get_by_role("heading").text_content())
        options(ana).first.click()
        verdict = ana.get_by_text(re.compile("✅|❌")).text_content()
        points += 5 if verdict == "✅" else 0
        expect(ana.get_by_label("Respuesta correcta")).to_have_count(0)
        button(host, "Cerrar pregunta").click()
        expect(ana.get_by_label("Respuesta correcta")).to_be_visible()
        has_points(ana, points)
        button(host, "Siguiente" if number < 5 else "Ver resultados").click()

    assert len(asked) == 5
    sees(ana, "Puesto 1 de 1")
    sees(ana, "En caso de empate")
    results = ana.url
    button(ana, "Volver al inicio").click()
    is_home(ana)
    ana.goto(results)
    is_home(ana)


def test_a_dropped_player_returns_by_name_from_another_device(open_page):
    host = open_page(LAPTOP)
    code = create_game(host)
    first = sit(open_page(), code, "Ana")
    expect(knock(open_page(), code, "Ana").get_by_role("alert")).to_be_visible()

    first.close()
    expect(host.get_by_label("desconectado")).to_be_visible()
    sit(open_page(), code, "Ana")

    expect(host.get_by_label("desconectado")).to_have_count(0)
    expect(listed(host, "Jugadores")).to_have_text(["Ana"])


def test_leaving_takes_a_player_out_of_every_lobby(open_page):
    host = open_page(LAPTOP)
    code = create_game(host)
    ana, beto = (sit(open_page(), code, name) for name in ("Ana", "Beto"))
    sees(ana, "2 jugadores")

    button(beto, "Salir").click()

    is_home(beto)
    for screen in (ana, host):
        expect(listed(screen, "Jugadores")).to_have_text(["Ana"])


def test_the_event_page_offers_a_room_that_opens_later(admin, event, open_page):
    ana = knock(open_page(), event["code"], "Ana")
    sees(ana, "¡Hola, Ana!")
    room = open_room(admin, event)

    ana.get_by_role("link", name="Partida en vivo").click()

    expect(listed(ana, "Jugadores")).to_have_text(["Ana"])
    expect(ana.get_by_test_id("code")).to_have_text(room.code)


def test_pages_opened_without_joining_go_home(admin, event, open_page):
    room = open_room(admin, event)
    stranger = open_page()
    for screen in ("play", "host", "stage"):
        stranger.goto(f"/{screen}/trivia/rooms/{room.id}?event={room.event_id}")
        is_home(stranger)


def test_a_game_plays_in_english(open_page):
    host, phone = open_page(LAPTOP, "en-US"), open_page(locale="en-US")
    host.goto("/")
    button(host, "Create a game").click()
    phone.goto("/")
    phone.get_by_label("Code").fill(host.get_by_test_id("code").text_content())
    phone.get_by_label("Name").fill("Ann")
    button(phone, "Join").click()
    sees(host, "1 player")
    host.get_by_text("More rules").click()
    host.get_by_label("Seconds per question").fill("900")
    host.get_by_role("radio", name="Manual").check()
    button(host, "Start game").click()

    sees(phone, "Question 1 of 10")
    expect(phone.get_by_role("heading")).not_to_contain_text("¿")
    phone.get_by_role("group", name="Options").get_by_role("button").first.click()
    expect(phone.get_by_label("Right answer")).to_be_visible()
    sees(host, "Leaders")
