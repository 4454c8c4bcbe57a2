"""The host's controls, and what players see of them."""

import re

from playwright.sync_api import expect

from engage_trivia.live.leases import LEASE_MS
from tests.support.screens import (
    LAPTOP,
    button,
    choose_control,
    create_game,
    has_points,
    is_home,
    knock,
    listed,
    open_room,
    option,
    sees,
    sit,
    visit,
)
from tests.support.waiting import until


def seconds_left(page):
    return int(page.get_by_role("timer").text_content())


def test_a_clicker_pauses_adds_time_and_moves_on(admin, event, open_page):
    room = open_room(admin, event)
    host = visit(open_page(LAPTOP), room.host_page)
    ana = sit(open_page(), room.code, "Ana")
    button(host, "Iniciar partida").click()
    sees(host, "Pregunta 1 de 3")

    host.keyboard.press("b")
    sees(ana, "Partida en pausa")
    expect(option(ana, "Lima")).to_be_disabled()
    left = seconds_left(ana)
    host.keyboard.press("+")
    for screen in (ana, host):
        expect(screen.get_by_role("timer")).to_have_text(str(left + 10))

    button(host, "Reanudar").click()
    expect(option(ana, "Lima")).to_be_enabled()
    host.keyboard.press("Space")
    sees(ana, "sin respuesta")
    expect(button(host, "Siguiente")).to_be_visible()
    host.keyboard.press("PageDown")
    sees(ana, "Pregunta 2 de 3")


def test_typing_a_name_moves_nothing_and_a_removed_player_is_told(admin, event, open_page):
    room = open_room(admin, event)
    host = visit(open_page(LAPTOP), room.host_page)
    ana, pepe = (sit(open_page(), room.code, name) for name in ("Ana", "Pepe Paz"))
    button(host, "Iniciar partida").click()
    sees(host, "Pregunta 1 de 3")

    button(host, "Jugadores").click()
    host.get_by_label("Buscar por nombre").press_sequentially("pepe p")
    expect(host.get_by_role("dialog").get_by_role("listitem")).to_have_count(1)
    button(host, "Sacar: Pepe Paz").click()
    button(host, "Sacar").click()

    expect(pepe.get_by_role("alert")).to_have_text("El anfitrión te sacó de esta partida.")
    is_home(pepe)
    option(ana, "Lima").click()
    has_points(ana, 5)


def test_a_newcomer_is_refused_until_the_host_allows_late_joining(admin, event, open_page):
    room = open_room(admin, event)
    host = visit(open_page(LAPTOP), room.host_page)
    sit(open_page(), room.code, "Ana")
    button(host, "Iniciar partida").click()
    sees(host, "Pregunta 1 de 3")

    late = knock(open_page(), room.code, "Beto")
    expect(late.get_by_role("alert")).to_contain_text("ya comenzó")

    button(host, "Más controles").click()
    host.get_by_label("Permitir entrar tarde").click()
    expect(host.get_by_label("Permitir entrar tarde")).to_be_checked()
    expect(option(knock(late, room.code, "Beto"), "Lima")).to_be_enabled()


def test_a_question_voided_after_the_end_leaves_the_results(admin, event, open_page):
    room = open_room(admin, event)
    host = visit(open_page(), room.host_page)
    ana = sit(open_page(), room.code, "Ana")
    button(host, "Iniciar partida").click()
    option(ana, "Lima").click()
    has_points(ana, 5)
    button(choose_control(host, "Terminar partida"), "Terminar partida").click()
    expect(listed(ana, "Resultados")).to_have_text([re.compile("Ana.* s5 pts")])

    button(choose_control(host, "Anular una pregunta"), "Anular 1").click()
    button(host, "Anular").click()

    has_points(ana, 0)
    expect(listed(ana, "Resultados")).to_have_text([re.compile("Ana.* s0 pts")])


def test_the_host_of_a_second_room_is_told_that_repeats_will_not_rank(
    admin, event, open_page, join
):
    first = open_room(admin, event)
    path = f"/trivia/rooms/{first.id}"
    join(first.code, "Ana").client.get(f"{path}/frames")
    started = admin.post(f"{path}/commands", {"type": "start"})
    admin.post(f"{path}/commands", {"type": "next", "step": started["step"]})
    second = admin.post(f"/trivia/activities/{admin.get(path)['activity_id']}/rooms")["id"]
    until(lambda: admin.get(f"/trivia/rooms/{second}")["earlier_players"] == 1)

    host = visit(open_page(), f"/host/trivia/rooms/{second}#t={admin.token}")

    sees(host, "1 persona ya jugó esta trivia. Quien repita no sumará")
    assert admin.get(path)["earlier_players"] == 0


def test_a_false_start_is_voided_whole(admin, event, open_page):
    room = open_room(admin, event)
    host = visit(open_page(), room.host_page)
    ana = sit(open_page(), room.code, "Ana")
    button(host, "Iniciar partida").click()
    option(ana, "Lima").click()
    has_points(ana, 5)

    button(choose_control(host, "Anular toda la partida"), "Anular toda la partida").click()

    expect(listed(ana, "Resultados")).to_have_text([re.compile("Ana.* s0 pts")])


def test_the_host_carries_on_from_a_phone_or_from_the_home_page(open_page):
    laptop = open_page(LAPTOP)
    code = create_game(laptop)
    dialog = choose_control(laptop, "Continuar en otro dispositivo")
    expect(laptop.get_by_label("Enlace del anfitrión")).to_have_count(0)
    button(dialog, "Mostrar enlace y QR").click()
    link = laptop.get_by_label("Enlace del anfitrión").input_value()
    laptop.goto("/")

    remote = visit(open_page(), link[link.index("/host/") :])
    assert "#" not in remote.url
    remote.get_by_text("Más reglas").click()
    remote.get_by_role("radio", name="Manual").check()
    button(remote, "Iniciar partida").click()

    laptop.get_by_role("link", name=f"Volver a mi partida {code}").click()
    sees(laptop, "Pregunta 1 de 10")


def test_a_stage_link_does_not_open_the_host_page(admin, event, open_page):
    page = open_page(LAPTOP)
    page.goto(open_room(admin, event).stage_page.replace("/stage/", "/host/"))
    expect(page.get_by_role("alert")).to_have_text("Solo el anfitrión puede hacer eso.")


def test_an_outage_is_explained_and_the_host_resumes(fleet, admin, event, open_page, sql):
    room = open_room(admin, event)
    host = visit(open_page(LAPTOP), room.host_page)
    ana = sit(open_page(), room.code, "Ana")
    button(host, "Iniciar partida").click()
    expect(option(ana, "Lima")).to_be_enabled()

    fleet.stop_process("trivia")
    try:
        sees(ana, "Reconectando")
        lapsed = "SELECT extract(epoch FROM now()) * 1000 - max(renewed_at) > :lease FROM leases"
        until(lambda: sql("trivia", lapsed, lease=LEASE_MS)[0][0])
    finally:
        fleet.start_process("trivia")
        fleet.wait_ready()

    sees(host, "la partida se pausó sola")
    sees(ana, "Hubo un corte del servicio")
    button(host, "Reanudar").click()
    option(ana, "Lima").click()
    has_points(ana, 5)
